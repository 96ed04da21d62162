lipout_extend_module(game
    SOURCES address_view.cpp help.cpp hud.cpp instruments.cpp link_light.cpp
    HEADERS address_view.hpp help.hpp hud.hpp instruments.hpp link_light.hpp)
