lipout_add_module(scene
    SOURCES ball_model.cpp borders.cpp cameras.cpp clouds.cpp countryside.cpp course_scene.cpp
            crowns.cpp detail_tree.cpp drape.cpp ground_material.cpp ground_view.cpp hole_map.cpp
            landmarks.cpp leaves.cpp markings.cpp modelling.cpp palette.cpp pin.cpp rims.cpp
            sprays.cpp stakes.cpp terrain_edge.cpp tufts.cpp woods_view.cpp
    HEADERS cameras.hpp course_scene.hpp hole_map.hpp palette.hpp sprays.hpp
    PUBLIC lipout::course lipout::view
    PRIVATE meshoptimizer::meshoptimizer)
