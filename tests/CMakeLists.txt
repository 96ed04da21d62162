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
    if(CMAKE_CROSSCOMPILING)
        lipout_add_whole_test(${name} ${name}_tests)
        return()
    endif()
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

# Wine is slow to start a process, so there each program is one test. It leaves out the cases that
# windows/left_out.txt names.
function(lipout_add_whole_test name program)
    set(list ${PROJECT_SOURCE_DIR}/tests/windows/left_out.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
    file(STRINGS ${list} left_out REGEX "^[^#]")
    list(JOIN left_out ":" left_out)
    add_test(NAME ${name} COMMAND ${program} --gtest_brief=1 --gtest_filter=-${left_out})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800)
endfunction()

add_subdirectory(support)
add_subdirectory(soak)
add_subdirectory(fuzz)
add_subdirectory(threads)
set(tested_modules ${LIPOUT_MODULES})
if(WIN32)
    # windows/check.py looks at the window and its pictures.
    set(tested_modules ${LIPOUT_HEADLESS_MODULES})
endif()
foreach(module IN LISTS tested_modules ITEMS app)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module})
        add_subdirectory(${module})
    endif()
endforeach()
if(WIN32)
    return()
endif()

if(LIPOUT_GRAPHICS)
    add_subdirectory(end_to_end)
endif()

lipout_add_tests(layering SOURCES layering_test.cpp)
list(JOIN LIPOUT_MODULES "," module_order)
target_compile_definitions(layering_tests PRIVATE LIPOUT_MODULE_ORDER="${module_order}")
