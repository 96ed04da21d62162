# The settings' reader comes as sources, so that a fuzzer need not build the rest of the game.
set(code ${PROJECT_SOURCE_DIR}/src/lipout)
add_library(lipout_fuzz_targets STATIC
    targets.cpp ${code}/shell/bindings.cpp ${code}/shell/key.cpp ${code}/shell/labels.cpp
    ${code}/shell/theme.cpp ${code}/context/settings.cpp ${code}/context/shot_tiles.cpp)
target_include_directories(lipout_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(lipout_fuzz_targets
    PUBLIC lipout::drawings lipout::fetch lipout::layout lipout::net lipout::view
    PRIVATE lipout_warnings)

lipout_add_tests(fuzz SOURCES corpus_test.cpp LINK lipout_fuzz_targets)

if(LIPOUT_FUZZ)
    add_executable(lipout_fuzz main.cpp)
    target_link_libraries(lipout_fuzz PRIVATE lipout_fuzz_targets lipout_warnings -fsanitize=fuzzer)
    set_target_properties(lipout_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
