if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

find_package(OpenGL REQUIRED COMPONENTS EGL GLOBAL)
find_package(glfw3 3.3 REQUIRED GLOBAL)

lipout_add_module(window
    COMPONENTS window
    SOURCES devices.cpp linux/display.cpp linux/offscreen.cpp
    HEADERS offscreen.hpp
    PUBLIC lipout::shell
    PRIVATE lipout::os glfw OpenGL::EGL ${CMAKE_DL_LIBS})
target_compile_definitions(lipout_window PRIVATE GLFW_INCLUDE_NONE)
