lipout_extend_module(formats
    COMPONENTS faces gltf gltf_data gltf_primitive gltf_scene materials model obj ply shading stl
               surface_names up_axis
    PRIVATE PkgConfig::draco)
