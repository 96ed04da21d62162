lipout_add_module(geo
    HEADERS geo.hpp osm_feature.hpp projection.hpp raster.hpp sheet.hpp
    PUBLIC lipout::core)
if(NOT LIPOUT_GDAL)
    set(refusal without_gdal.cpp)
    if(EMSCRIPTEN)
        set(refusal web/without_gdal.cpp)
    endif()
    lipout_extend_module(geo SOURCES ${refusal})
    return()
endif()

# Whoever links this module links GDAL, unless it has the property LIPOUT_LOADS_GEO_LATE and its own
# geo(), which opens the plug-in.
lipout_extend_module(geo
    SOURCES archive.cpp geo.cpp osm_pbf.cpp raster_reader.cpp session.cpp systems.cpp workbook.cpp
    PRIVATE $<$<NOT:$<BOOL:$<TARGET_PROPERTY:LIPOUT_LOADS_GEO_LATE>>>:PkgConfig::gdal>)
set_target_properties(lipout_geo PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL AND NOT WIN32)
    # Of core, which is not built for shared libraries, it needs only the one file.
    add_library(lipout_geo_plugin MODULE ../core/error.cpp)
    target_link_libraries(lipout_geo_plugin PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,lipout::geo>)
    set_target_properties(lipout_geo_plugin PROPERTIES
        PREFIX "" OUTPUT_NAME lipout-geo LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
