lipout_add_tests(monitor SOURCES conversation_test.cpp LINK lipout::formats)
