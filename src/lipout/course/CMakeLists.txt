lipout_add_module(course
    SOURCES bake.cpp boundaries.cpp build_machines.cpp build_obstacles.cpp build_structures.cpp
            build_tracks.cpp build_walls.cpp checks.cpp construction.cpp course.cpp edge_tree.cpp
            editable_ground.cpp floors.cpp footprint.cpp ground_heights.cpp joinery.cpp
            landscape.cpp mowing.cpp patch.cpp placement.cpp planting.cpp river.cpp survey.cpp
            tile.cpp triangulation.cpp
    HEADERS bake.hpp checks.hpp course.hpp mowing.hpp parts.hpp placement.hpp shared.hpp survey.hpp
            terrain.hpp
    PUBLIC lipout::mesh lipout::physics)

add_subdirectory(edits)
