# One test program for each family of formats.
add_subdirectory(courses)
add_subdirectory(images)
add_subdirectory(meshes)
add_subdirectory(rasters)
add_subdirectory(monitor)
add_subdirectory(tables)

if(UNIX)
    lipout_add_tests(file_limits SOURCES limits_test.cpp LINK lipout::drawings lipout::maps)
endif()
