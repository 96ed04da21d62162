lipout_add_tests(maps SOURCES map_test.cpp LINK lipout::maps)
