lipout_add_module(game
    SOURCES game.cpp
    HEADERS game.hpp
    PUBLIC lipout::screens)
