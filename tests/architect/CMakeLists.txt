lipout_add_tests(architect
    SOURCES design_test.cpp playtest_test.cpp routing_test.cpp site_test.cpp
    LINK lipout::architect lipout::documents)
