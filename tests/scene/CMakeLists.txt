lipout_add_tests(scene
    SOURCES
        cameras_test.cpp
        detail_tree_test.cpp
        figure_test.cpp
        hole_map_test.cpp
        pin_test.cpp
        sprays_test.cpp
        stakes_test.cpp
    LINK lipout::scene)
