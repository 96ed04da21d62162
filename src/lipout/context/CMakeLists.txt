lipout_add_module(context
    SOURCES loaded_course.cpp local_session.cpp navigator.cpp round_archive.cpp round_keeper.cpp
            settings.cpp settings_menu.cpp
    HEADERS context.hpp loaded_course.hpp local_session.hpp navigator.hpp round_archive.hpp
            round_keeper.hpp settings.hpp settings_menu.hpp
    PUBLIC lipout::saves lipout::scene lipout::shell)
