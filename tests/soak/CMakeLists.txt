add_library(lipout_referee STATIC referee.cpp sheet.cpp)
target_link_libraries(lipout_referee PUBLIC lipout_grounds PRIVATE lipout_warnings)
target_include_directories(lipout_referee PUBLIC ${PROJECT_SOURCE_DIR}/tests)
lipout_optimise(lipout_referee)

add_executable(lipout_soak main.cpp scenes.cpp)
target_link_libraries(lipout_soak PRIVATE lipout::formats lipout::os lipout_referee lipout_warnings)
set_target_properties(lipout_soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME Soak.ShortRunLosesNoBall COMMAND lipout_soak --shots 50000)
set_tests_properties(Soak.ShortRunLosesNoBall PROPERTIES TIMEOUT 600)

add_test(NAME Soak.TerrainFileLosesNoBall
    COMMAND lipout_soak --shots 2000 ${PROJECT_SOURCE_DIR}/examples/batch_over_mesh/bowl.obj)
