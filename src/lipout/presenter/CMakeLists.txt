lipout_add_module(presenter
    COMPONENTS ambience celebration delivery_view golfer_figure hand_swing highlights hud
               instruments playback preview remote_view result_panel room_hud shot_camera shot_reel
               shot_setup slope_grid stroke_presenter swing_meter verdict
    PUBLIC lipout::context)
