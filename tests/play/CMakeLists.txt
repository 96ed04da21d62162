lipout_add_tests(play
    SOURCES
        bag_test.cpp
        practice_ground.cpp
        practice_test.cpp
        round_test.cpp
        suggestion_test.cpp
    LINK lipout::play)
