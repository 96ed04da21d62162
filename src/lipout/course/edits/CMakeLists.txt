lipout_extend_module(course
    SOURCES edits.cpp history.cpp item.cpp sculpting.cpp
    HEADERS edits.hpp history.hpp item.hpp sculpting.hpp)
