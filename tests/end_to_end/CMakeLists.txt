add_library(lipout_desktop STATIC desktop.cpp)
target_link_libraries(lipout_desktop PUBLIC lipout::formats lipout_test_support PRIVATE lipout_warnings)

lipout_add_tests(end_to_end
    SOURCES editor_test.cpp endings_test.cpp monitor_test.cpp saves_test.cpp window_test.cpp
    LINK lipout_desktop)
add_dependencies(end_to_end_tests lipout)
