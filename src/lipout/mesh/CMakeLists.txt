lipout_add_module(mesh
    SOURCES height_field.cpp mesh.cpp normals.cpp primitives.cpp
    HEADERS height_field.hpp mesh.hpp normals.hpp primitives.hpp
    PUBLIC lipout::shapes)
