lipout_add_tests(terrain SOURCES mowing_test.cpp placement_test.cpp LINK lipout::course)
lipout_add_tests(course SOURCES bake_test.cpp boundaries_test.cpp edits_test.cpp checks_test.cpp climate_test.cpp parts_test.cpp rebake_test.cpp tees_test.cpp triangulation_test.cpp LINK lipout::course)
