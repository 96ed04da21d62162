lipout_add_module(shapes
    SOURCES polygon.cpp rod.cpp spline.cpp
    HEADERS polygon.hpp rod.hpp spline.hpp
    PUBLIC lipout::core)
