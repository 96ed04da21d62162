lipout_add_module(shapes
    SOURCES clipping.cpp geos.cpp hull.cpp pieces.cpp polygon.cpp rod.cpp shape.cpp slabs.cpp
            spline.cpp sprite.cpp
    HEADERS clipping.hpp hull.hpp pieces.hpp polygon.hpp rod.hpp shape.hpp spline.hpp sprite.hpp
    PUBLIC lipout::core
    PRIVATE GEOS::geos_c)
