lipout_add_module(context
    COMPONENTS loaded_course local_session navigator own_shots profile_store remote_page room_menus
               round_archive round_golfers round_keeper setting_items settings settings_menu
               shot_tiles
    HEADERS context.hpp
    PUBLIC lipout::saves lipout::scene lipout::shell)
