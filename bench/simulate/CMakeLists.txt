lipout_add_bench(simulate SOURCES main.cpp LINK lipout::core)
add_dependencies(simulate_bench lipout)
target_compile_definitions(simulate_bench PRIVATE LIPOUT_EXECUTABLE="$<TARGET_FILE:lipout>")
