lipout_add_module(mesh
    SOURCES extrusion.cpp height_field.cpp mesh.cpp normals.cpp primitives.cpp
    HEADERS extrusion.hpp height_field.hpp mesh.hpp normals.hpp primitives.hpp
    PUBLIC lipout::shapes)
