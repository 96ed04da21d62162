add_executable(lipout_fit flight_fit.cpp main.cpp shot_sets.cpp turf_fit.cpp)
target_link_libraries(lipout_fit PRIVATE lipout::formats lipout::os lipout_warnings)
target_include_directories(lipout_fit PRIVATE ${PROJECT_SOURCE_DIR}/tools)
set_target_properties(lipout_fit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME FitReference.FindsTheCoefficientsThatAreInTheCode
    COMMAND lipout_fit ${PROJECT_SOURCE_DIR}/../shared/data/shots)
set_tests_properties(FitReference.FindsTheCoefficientsThatAreInTheCode PROPERTIES
    LABELS reference TIMEOUT 600 SKIP_REGULAR_EXPRESSION "indoor_driver.csv: no such file")
