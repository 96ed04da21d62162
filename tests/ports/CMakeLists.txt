# For scripts/check-rounds, which builds it for each platform.
add_executable(ground_hash EXCLUDE_FROM_ALL ground_hash.cpp)
target_link_libraries(ground_hash PRIVATE lipout::course lipout::documents lipout_warnings)
if(EMSCRIPTEN)
    target_link_options(ground_hash PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
endif()
