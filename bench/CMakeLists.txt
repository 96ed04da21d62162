find_package(benchmark REQUIRED)

# lipout_add_bench(<topic> SOURCES <file>... LINK <lib>...)
#
# Makes <topic>_bench, which `scripts/bench <topic>` builds and runs.
function(lipout_add_bench topic)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${topic}_bench ${arg_SOURCES})
    target_link_libraries(${topic}_bench PRIVATE ${arg_LINK} benchmark::benchmark lipout_warnings)
    set_target_properties(${topic}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

if(LIPOUT_GRAPHICS)
    add_subdirectory(frame)
endif()
add_subdirectory(design)
add_subdirectory(physics)
add_subdirectory(range)
add_subdirectory(shapes)
add_subdirectory(simulate)
add_subdirectory(terrain)
