add_library(lipout_desktop STATIC desktop.cpp)
target_link_libraries(lipout_desktop PUBLIC lipout::formats lipout::play lipout_test_support PRIVATE lipout_warnings)

lipout_add_tests(end_to_end
    SOURCES browser.cpp driver_test.cpp editor_test.cpp endings_test.cpp monitor_test.cpp
            saves_test.cpp together_test.cpp window_test.cpp
    LINK lipout_desktop)

add_library(lipout_slow_raster_threads MODULE slow_raster_threads.cpp)
target_compile_features(lipout_slow_raster_threads PRIVATE cxx_std_20)
target_link_libraries(lipout_slow_raster_threads PRIVATE lipout_warnings ${CMAKE_DL_LIBS})
target_compile_definitions(end_to_end_tests
    PRIVATE LIPOUT_SLOW_RASTER_THREADS="$<TARGET_FILE:lipout_slow_raster_threads>")
add_dependencies(end_to_end_tests lipout lipout_slow_raster_threads)
