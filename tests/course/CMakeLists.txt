lipout_add_tests(terrain SOURCES mowing_test.cpp placement_test.cpp LINK lipout::course)
