lipout_add_tests(courses SOURCES builtin_test.cpp LINK lipout::formats)
