lipout_add_module(text
    SOURCES base64.cpp delimited.cpp hex_color.cpp lines.cpp numbers.cpp strings.cpp
    HEADERS base64.hpp delimited.hpp hex_color.hpp lines.hpp numbers.hpp strings.hpp
    PUBLIC lipout::core)
