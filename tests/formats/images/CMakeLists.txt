lipout_add_tests(images SOURCES image_test.cpp LINK lipout::formats)
