lipout_add_tests(view
    SOURCES canvas_test.cpp text_test.cpp
    LINK lipout::view)
