lipout_add_tests(saves SOURCES round_file_test.cpp LINK lipout::saves)
