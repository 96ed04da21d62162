lipout_add_tests(view
    SOURCES camera_test.cpp canvas_test.cpp text_test.cpp
    LINK lipout::view)
