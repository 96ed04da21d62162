lipout_extend_module(game
    SOURCES file_browser.cpp settings_menu.cpp
    HEADERS file_browser.hpp settings_menu.hpp)
