lipout_add_module(maps
    COMPONENTS chains map map_json osm_elements osm_pbf osm_xml tags
    PUBLIC lipout::formats
    PRIVATE PkgConfig::expat)
