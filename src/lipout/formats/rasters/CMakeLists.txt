lipout_extend_module(formats
    SOURCES picture.cpp raster.cpp
    HEADERS picture.hpp raster.hpp)
