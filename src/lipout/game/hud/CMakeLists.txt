lipout_extend_module(game
    SOURCES help.cpp hud.cpp instruments.cpp link_light.cpp
    HEADERS help.hpp hud.hpp instruments.hpp link_light.hpp)
