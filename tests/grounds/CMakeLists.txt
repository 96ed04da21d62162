add_library(lipout_grounds STATIC ground.cpp)
target_include_directories(lipout_grounds PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(lipout_grounds PUBLIC lipout::physics PRIVATE lipout_warnings)
