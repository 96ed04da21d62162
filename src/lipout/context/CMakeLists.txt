lipout_add_module(context
    COMPONENTS loaded_course local_session navigator round_archive round_keeper settings
               settings_menu
    HEADERS context.hpp
    PUBLIC lipout::saves lipout::scene lipout::shell)
