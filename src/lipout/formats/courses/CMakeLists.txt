lipout_extend_module(formats
    SOURCES builtin.cpp
    HEADERS builtin.hpp course_file.hpp
    PUBLIC lipout::course)
