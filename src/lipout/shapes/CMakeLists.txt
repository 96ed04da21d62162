lipout_add_module(shapes
    COMPONENTS clipping hull pieces polygon rod shape spline sprite
    SOURCES geos.cpp slabs.cpp
    PUBLIC lipout::core
    PRIVATE GEOS::geos_c)
