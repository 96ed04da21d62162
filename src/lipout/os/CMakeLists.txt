lipout_add_module(os
    SOURCES files.cpp
    HEADERS files.hpp
    PUBLIC lipout::core)
