target_sources(ground_files_tests PRIVATE import_test.cpp map_test.cpp)
