lipout_extend_module(formats
    COMPONENTS mending raster
    SOURCES gdal_files.cpp picture.cpp raster_terrain.cpp raw.cpp text_grids.cpp tiles.cpp)
