lipout_add_module(presenter
    COMPONENTS hud instruments playback preview shot_camera shot_setup slope_grid stroke_presenter
               swing_meter
    PUBLIC lipout::context)
