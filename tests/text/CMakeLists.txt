lipout_add_tests(text
    SOURCES delimited_test.cpp encoding_test.cpp json_test.cpp numbers_test.cpp paths_test.cpp
    LINK lipout::text)
