lipout_add_module(presenter
    SOURCES hud.cpp instruments.cpp playback.cpp preview.cpp shot_camera.cpp shot_setup.cpp
            slope_grid.cpp stroke_presenter.cpp swing_meter.cpp
    HEADERS hud.hpp instruments.hpp playback.hpp preview.hpp shot_camera.hpp shot_setup.hpp
            slope_grid.hpp stroke_presenter.hpp swing_meter.hpp
    PUBLIC lipout::context)
