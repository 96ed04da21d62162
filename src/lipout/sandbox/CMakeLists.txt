lipout_add_module(sandbox
    COMPONENTS body sandbox
    SOURCES fixtures.cpp tangles.cpp
    PUBLIC lipout::shapes
    PRIVATE box2d::box2d)
