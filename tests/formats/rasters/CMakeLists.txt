target_sources(ground_files_tests PRIVATE geotiff_test.cpp grids_test.cpp shaping_test.cpp)
