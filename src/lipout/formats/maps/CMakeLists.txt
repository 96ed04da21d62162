lipout_extend_module(formats
    SOURCES chains.cpp elevation.cpp hole_lines.cpp import.cpp map.cpp map_json.cpp
            osm_elements.cpp osm_xml.cpp pairing.cpp plan_geometry.cpp repairs.cpp routing.cpp
            scenery.cpp site_plan.cpp sites.cpp turf.cpp woods.cpp
    HEADERS chains.hpp elevation.hpp hole_lines.hpp import.hpp map.hpp map_json.hpp
            osm_elements.hpp osm_xml.hpp pairing.hpp plan_geometry.hpp repairs.hpp routing.hpp
            scenery.hpp site_plan.hpp sites.hpp turf.hpp
    PRIVATE PkgConfig::expat)
