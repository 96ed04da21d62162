lipout_add_tests(layout SOURCES bounds_test.cpp climate_test.cpp club_courses_test.cpp import_test.cpp tagging_test.cpp LINK lipout::layout)
