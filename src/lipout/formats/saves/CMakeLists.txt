lipout_extend_module(formats
    SOURCES bests_file.cpp round_file.cpp
    HEADERS bests_file.hpp round_file.hpp
    PUBLIC lipout::play)
