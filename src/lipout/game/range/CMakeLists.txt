lipout_extend_module(game
    SOURCES charts.cpp field.cpp range_controls.cpp range_mode.cpp range_picture.cpp shot_book.cpp
            sliders.cpp
    HEADERS charts.hpp field.hpp pin_game.hpp range_mode.hpp shot_book.hpp sliders.hpp)
