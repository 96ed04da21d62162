lipout_add_tests(play
    SOURCES
        bag_test.cpp
        caddie_test.cpp
        commands_test.cpp
        computer_test.cpp
        formats_test.cpp
        handicap_test.cpp
        local_rules_test.cpp
        minigolf_test.cpp
        practice_ground.cpp
        practice_test.cpp
        relief_test.cpp
        replay_test.cpp
        round_test.cpp
        scoring_test.cpp
        suggestion_test.cpp
    LINK lipout::play lipout_grounds)
lipout_add_tests(real_courses
    SOURCES determinism_test.cpp gardens_test.cpp golfers_test.cpp random_commands_test.cpp
            real_courses_test.cpp seeded_lies_test.cpp
    LINK lipout::layout lipout::saves)
