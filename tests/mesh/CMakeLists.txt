lipout_add_tests(mesh
    SOURCES extrusion_test.cpp height_field_test.cpp mesh_test.cpp primitives_test.cpp
    LINK lipout::mesh)
