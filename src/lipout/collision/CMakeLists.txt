lipout_add_module(collision
    SOURCES bvh.cpp bvh_build.cpp sweep.cpp triangle.cpp
    HEADERS arc.hpp bvh.hpp sweep.hpp triangle.hpp
    PUBLIC lipout::core)
