lipout_add_tests(collision SOURCES sweep_test.cpp LINK lipout_grounds)
