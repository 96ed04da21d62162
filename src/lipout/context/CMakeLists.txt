lipout_add_module(context
    COMPONENTS awards backdrop challenge_words course_cache loaded_course local_session meeting
               navigator own_shots profile_store remote_page room_menus round_archive
               round_golfers round_keeper score_table season_tables server_menu setting_items
               settings settings_menu shared_session shot_tiles together_pages visit
    HEADERS contest.hpp context.hpp game_session.hpp
    PUBLIC lipout::fetch lipout::net lipout::scene lipout::shell)
