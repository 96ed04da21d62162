lipout_extend_module(formats
    SOURCES geodesy.cpp geotiff.cpp mending.cpp picture.cpp projection.cpp raster.cpp
            raster_terrain.cpp raw.cpp text_grids.cpp tiff_file.cpp
    HEADERS geodesy.hpp geotiff.hpp mending.hpp picture.hpp projection.hpp raster.hpp raw.hpp
            text_grids.hpp tiff_file.hpp
    PRIVATE PkgConfig::tiff ${CMAKE_DL_LIBS})

# libgeotiff, and PROJ through it, are opened at first use by the name that carries their ABI.
file(REAL_PATH ${LIPOUT_GEOTIFF} geotiff_file)
string(REGEX MATCH "libgeotiff\\.so\\.[0-9]+" geotiff_name ${geotiff_file})
set_source_files_properties(geodesy.cpp TARGET_DIRECTORY lipout_formats PROPERTIES
    COMPILE_DEFINITIONS LIPOUT_GEOTIFF_LIBRARY="${geotiff_name}")
