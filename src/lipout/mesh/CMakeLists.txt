lipout_add_module(mesh
    COMPONENTS extrusion height_field mesh normals primitives
    PUBLIC lipout::shapes)
