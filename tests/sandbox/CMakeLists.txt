lipout_add_tests(sandbox SOURCES sandbox_test.cpp LINK lipout::sandbox)
