lipout_add_tests(os SOURCES files_test.cpp LINK lipout::os)
