lipout_add_module(course
    SOURCES
        course.cpp
    HEADERS
        bake.hpp
        course.hpp
        shared.hpp
    PUBLIC lipout::core)
