add_library(lipout_game_support STATIC player.cpp)
target_link_libraries(lipout_game_support PUBLIC lipout::game lipout_test_support PRIVATE lipout_warnings)

lipout_add_tests(game
    SOURCES caddie_test.cpp career_test.cpp editor_lengths_test.cpp editor_test.cpp
            file_browser_test.cpp finger_test.cpp game_test.cpp hand_swing_test.cpp hud_test.cpp
            moments_test.cpp monitor_test.cpp new_course_test.cpp newer_files_test.cpp
            profiles_test.cpp range_files_test.cpp range_screen_test.cpp release_files_test.cpp
            room_test.cpp round_screen_test.cpp round_test.cpp sandbox_screen_test.cpp
            saves_test.cpp score_questions_test.cpp session_test.cpp settings_test.cpp
            swing_meter_test.cpp together_test.cpp
    LINK lipout_game_support)

if(CMAKE_CROSSCOMPILING)
    return()
endif()

# Each test runs on a host that has no threads, and again on one whose replies are late and shuffled.
# A whole season, the challenges and a whole design run only once, to save time.
gtest_discover_tests(game_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    TEST_PREFIX "Late"
    TEST_FILTER "-*Reference.*:RandomEdits.*:WholeSeason.*:ChallengePlay.*:NewCourse.OneAction*"
    PROPERTIES TIMEOUT 600 ENVIRONMENT LIPOUT_LATE_REPLIES=1)
