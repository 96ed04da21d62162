lipout_add_module(context
    COMPONENTS loaded_course local_session navigator own_shots profile_store round_archive
               round_golfers round_keeper settings settings_menu
    HEADERS context.hpp
    PUBLIC lipout::saves lipout::scene lipout::shell)
