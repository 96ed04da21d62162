lipout_add_tests(net
    SOURCES ../play/practice_ground.cpp guards_test.cpp shared_round_test.cpp together_test.cpp
    LINK lipout::net lipout_grounds)
