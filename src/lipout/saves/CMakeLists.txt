lipout_add_module(saves
    SOURCES bests_file.cpp practice_file.cpp round_file.cpp
    HEADERS bests_file.hpp practice_file.hpp round_file.hpp stored_file.hpp
    PUBLIC lipout::documents lipout::play)
