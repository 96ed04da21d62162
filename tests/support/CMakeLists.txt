add_library(lipout_test_support STATIC
    files.cpp monitor_client.cpp patterns.cpp process.cpp web_client.cpp)
if(WIN32)
    target_sources(lipout_test_support PRIVATE windows/monitor_socket.cpp windows/process.cpp)
    target_link_libraries(lipout_test_support PRIVATE lipout::os ws2_32)
    set_source_files_properties(windows/monitor_socket.cpp windows/process.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(lipout_test_support PRIVATE posix/monitor_socket.cpp posix/process.cpp)
endif()
target_include_directories(lipout_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(lipout_test_support PRIVATE
    LIPOUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LIPOUT_EXECUTABLE="${PROJECT_BINARY_DIR}/lipout$<$<BOOL:${WIN32}>:.com>")
target_link_libraries(lipout_test_support PUBLIC lipout::core GTest::gmock PRIVATE lipout_warnings)
