lipout_add_module(game
    SOURCES
        bindings.cpp event_log.cpp game.cpp input_queue.cpp key.cpp
        hud/help.cpp hud/hud.cpp hud/instruments.cpp
        round/play_controls.cpp round/play_mode.cpp round/play_picture.cpp
        shot/address.cpp shot/playback.cpp shot/preview.cpp shot/shot_camera.cpp
        shot/swing_meter.cpp
        ui/menu.cpp ui/notices.cpp ui/widgets.cpp
    HEADERS
        background.hpp bindings.hpp context.hpp event_log.hpp game.hpp input.hpp input_queue.hpp
        key.hpp mode.hpp news.hpp request.hpp sound.hpp venue.hpp
        hud/help.hpp hud/hud.hpp hud/instruments.hpp
        round/play_mode.hpp
        shot/address.hpp shot/playback.hpp shot/preview.hpp shot/shot_camera.hpp
        shot/swing_meter.hpp
        ui/menu.hpp ui/notices.hpp ui/theme.hpp ui/widgets.hpp
    PUBLIC lipout::formats lipout::play lipout::scene)
