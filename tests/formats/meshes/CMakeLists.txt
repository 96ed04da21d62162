# The tests of height maps join this program.
lipout_add_tests(ground_files
    SOURCES faces_test.cpp gltf_test.cpp materials_test.cpp obj_test.cpp stl_and_ply_test.cpp
            up_axis_test.cpp ../terrain_file_test.cpp
    LINK lipout::formats PkgConfig::draco)
