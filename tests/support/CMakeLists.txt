add_library(lipout_test_support STATIC files.cpp monitor_client.cpp process.cpp web_client.cpp)
target_include_directories(lipout_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(lipout_test_support PRIVATE
    LIPOUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LIPOUT_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(lipout_test_support PUBLIC lipout::core GTest::gtest PRIVATE lipout_warnings)
