find_package(GTest REQUIRED)
include(GoogleTest)

# lipout_add_tests(<name> SOURCES <file>... LINK <lib>...)
#
# Makes <name>_tests. Suites whose names end in Reference read real files from ../shared, and get
# the label `reference`.
function(lipout_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${name}_tests ${arg_SOURCES})
    target_link_libraries(${name}_tests
        PRIVATE ${arg_LINK} lipout_test_support lipout_warnings GTest::gmock GTest::gtest_main)
    # Tests spend their time in the modules, so quick compiling is worth more than quick code.
    target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
    set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
    set(properties TIMEOUT 600)
    if(NOT LIPOUT_GDAL)
        list(APPEND properties SKIP_REGULAR_EXPRESSION "SKIPPED|needs GDAL")
    endif()
    gtest_discover_tests(${name}_tests ${discovery} TEST_FILTER "-*Reference.*"
        PROPERTIES ${properties})
    gtest_discover_tests(${name}_tests ${discovery} TEST_FILTER "*Reference.*"
        PROPERTIES ${properties} LABELS reference)
endfunction()

add_subdirectory(support)
add_subdirectory(soak)
add_subdirectory(fuzz)
add_subdirectory(threads)
foreach(module IN LISTS LIPOUT_MODULES ITEMS app)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module})
        add_subdirectory(${module})
    endif()
endforeach()
if(LIPOUT_GRAPHICS)
    add_subdirectory(end_to_end)
endif()

lipout_add_tests(layering SOURCES layering_test.cpp)
list(JOIN LIPOUT_MODULES "," module_order)
target_compile_definitions(layering_tests PRIVATE LIPOUT_MODULE_ORDER="${module_order}")
