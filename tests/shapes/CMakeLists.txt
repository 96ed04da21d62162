find_package(nlohmann_json REQUIRED)

lipout_add_tests(shapes
    SOURCES clipping_test.cpp hull_test.cpp polygon_test.cpp rod_test.cpp spline_test.cpp
            sprite_test.cpp
    LINK lipout::shapes nlohmann_json::nlohmann_json)
