lipout_add_module(maps
    SOURCES chains.cpp map.cpp map_json.cpp osm_elements.cpp osm_pbf.cpp osm_xml.cpp tags.cpp
    HEADERS chains.hpp map.hpp map_json.hpp osm_elements.hpp osm_pbf.hpp osm_xml.hpp tags.hpp
    PUBLIC lipout::formats
    PRIVATE PkgConfig::expat)
