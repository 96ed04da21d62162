lipout_add_tests(saves SOURCES profiles_file_test.cpp round_file_test.cpp LINK lipout::saves)
