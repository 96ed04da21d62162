lipout_add_tests(meshes SOURCES faces_test.cpp obj_test.cpp LINK lipout::formats)
