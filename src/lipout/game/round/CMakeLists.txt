lipout_extend_module(game
    SOURCES play_controls.cpp play_mode.cpp play_picture.cpp
    HEADERS play_mode.hpp)
