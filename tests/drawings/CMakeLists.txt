lipout_add_tests(drawings SOURCES drawings_test.cpp LINK lipout::drawings)
