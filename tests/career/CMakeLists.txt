lipout_add_tests(career
    SOURCES challenge_test.cpp daily_test.cpp season_test.cpp
    LINK lipout::saves)
