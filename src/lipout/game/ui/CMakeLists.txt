lipout_extend_module(game
    SOURCES menu.cpp notices.cpp widgets.cpp
    HEADERS menu.hpp notices.hpp theme.hpp widgets.hpp)
