lipout_add_module(presenter
    COMPONENTS delivery_view hud instruments playback preview remote_view room_hud shot_camera
               shot_setup slope_grid stroke_presenter swing_meter
    PUBLIC lipout::context)
