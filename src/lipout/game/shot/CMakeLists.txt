lipout_extend_module(game
    SOURCES address.cpp aim_aids.cpp playback.cpp preview.cpp shot_camera.cpp slope_grid.cpp
            swing_meter.cpp
    HEADERS address.hpp aim_aids.hpp playback.hpp preview.hpp shot_camera.hpp slope_grid.hpp
            swing_meter.hpp)
