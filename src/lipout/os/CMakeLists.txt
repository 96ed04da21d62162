lipout_add_module(os
    SOURCES files.cpp input_file.cpp
    HEADERS files.hpp input_file.hpp
    PUBLIC lipout::core)
