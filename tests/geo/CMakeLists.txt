# These write their files with GDAL, and read them through formats, layout and the program.
if(LIPOUT_GDAL)
    lipout_add_tests(geo
        SOURCES documents_test.cpp heights_test.cpp placing_test.cpp
        LINK lipout::layout PkgConfig::gdal)
    if(UNIX)
        target_sources(geo_tests PRIVATE guards_test.cpp)
    endif()
    add_dependencies(geo_tests lipout)
endif()
