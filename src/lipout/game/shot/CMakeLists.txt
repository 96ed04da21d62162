lipout_extend_module(game
    SOURCES address.cpp playback.cpp preview.cpp shot_camera.cpp swing_meter.cpp
    HEADERS address.hpp playback.hpp preview.hpp shot_camera.hpp swing_meter.hpp)
