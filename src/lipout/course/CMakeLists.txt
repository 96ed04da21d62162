lipout_add_module(course
    COMPONENTS bake checks climate_data course daylight mowing placement survey tees trees
    SOURCES boundaries.cpp build_machines.cpp build_obstacles.cpp build_structures.cpp
            build_tracks.cpp build_walls.cpp construction.cpp edge_tree.cpp editable_ground.cpp
            floors.cpp footprint.cpp ground_heights.cpp joinery.cpp landscape.cpp patch.cpp
            planting.cpp river.cpp tee_places.cpp tile.cpp triangulation.cpp
    HEADERS climate.hpp parts.hpp shared.hpp terrain.hpp
    PUBLIC lipout::mesh lipout::physics
    PRIVATE lipout::text nlohmann_json::nlohmann_json)

add_subdirectory(edits)

set(climates alpine desert heath links parkland tropical)
list(TRANSFORM climates REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/assets/climates/\\1.json")
lipout_embed(lipout_course climate_files ${climates})
