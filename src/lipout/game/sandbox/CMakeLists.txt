lipout_extend_module(game
    SOURCES sandbox_controls.cpp sandbox_mode.cpp sandbox_picture.cpp
    HEADERS sandbox_mode.hpp sandbox_picture.hpp)
