lipout_add_module(game
    SOURCES game.cpp screen_table.cpp
    HEADERS game.hpp screen_table.hpp
    PUBLIC lipout::screens)
