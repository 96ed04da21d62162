if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

find_package(glfw3 3.3 REQUIRED GLOBAL)

lipout_add_module(window
    COMPONENTS window
    SOURCES devices.cpp
    HEADERS offscreen.hpp
    PUBLIC lipout::shell
    PRIVATE lipout::os glfw)
target_compile_definitions(lipout_window PRIVATE GLFW_INCLUDE_NONE)

if(WIN32)
    lipout_extend_module(window SOURCES windows/display.cpp windows/offscreen.cpp PRIVATE winmm)
    # The macros of windows.h would reach the files after it.
    set_source_files_properties(windows/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL GLOBAL)
    lipout_extend_module(window SOURCES linux/display.cpp linux/offscreen.cpp
        PRIVATE OpenGL::EGL ${CMAKE_DL_LIBS})
endif()
