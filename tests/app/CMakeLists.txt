# These run the executable as a user would.
lipout_add_tests(app
    SOURCES
        autoplay_test.cpp
        command_line_test.cpp
        compare_test.cpp
        design_test.cpp
        endings_test.cpp
        help_test.cpp
        limits_test.cpp
        ground_commands_test.cpp
        network_test.cpp
        open_course_test.cpp
        results.cpp
        round_test.cpp
        serve_test.cpp
        shapes_test.cpp
        shot_test.cpp
        simulate_test.cpp
        stats_test.cpp
        tables_test.cpp
    LINK lipout::drawings lipout::formats lipout::saves)
add_dependencies(app_tests lipout)
lipout_add_tests(request_handler SOURCES request_handler_test.cpp LINK lipout_host)
if(WIN32)
    return()  # ../windows/check.py fetches and renders.
endif()
lipout_add_tests(web SOURCES web_test.cpp LINK lipout_curl lipout::documents)
add_dependencies(web_tests lipout)
if(LIPOUT_GRAPHICS)
    target_sources(app_tests PRIVATE render_test.cpp)
endif()
