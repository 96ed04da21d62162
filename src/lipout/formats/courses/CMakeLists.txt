lipout_extend_module(formats
    SOURCES builtin.cpp
    HEADERS builtin.hpp
    PUBLIC lipout::course)
