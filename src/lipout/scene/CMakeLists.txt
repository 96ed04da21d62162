lipout_add_module(scene
    COMPONENTS cameras course_scene hole_map palette sprays turf_marks
    SOURCES ball_model.cpp borders.cpp countryside.cpp crowns.cpp detail_tree.cpp drape.cpp
            furniture.cpp ground_cover.cpp ground_material.cpp ground_view.cpp horizon.cpp
            land_map.cpp landmarks.cpp leaves.cpp lighting.cpp markings.cpp modelling.cpp pin.cpp
            rims.cpp stakes.cpp terrain_edge.cpp timber.cpp tufts.cpp woods_view.cpp
    PUBLIC lipout::play lipout::view
    PRIVATE meshoptimizer::meshoptimizer)
add_subdirectory(figure)
