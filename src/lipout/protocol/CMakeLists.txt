lipout_add_module(protocol
    SOURCES command_lines.cpp event_lines.cpp
    HEADERS command_lines.hpp event_lines.hpp
    PUBLIC lipout::formats)
