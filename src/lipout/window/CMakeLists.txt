find_package(OpenGL REQUIRED COMPONENTS EGL GLOBAL)

lipout_add_module(window
    SOURCES offscreen.cpp
    HEADERS offscreen.hpp
    PUBLIC lipout::core
    PRIVATE OpenGL::EGL)
