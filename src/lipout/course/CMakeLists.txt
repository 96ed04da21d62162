lipout_add_module(course
    SOURCES
        course.cpp
        mowing.cpp
        placement.cpp
        survey.cpp
    HEADERS
        bake.hpp
        course.hpp
        mowing.hpp
        placement.hpp
        shared.hpp
        survey.hpp
        terrain.hpp
    PUBLIC lipout::mesh)
