lipout_extend_module(formats
    SOURCES bests_file.cpp practice_file.cpp practice_table.cpp round_file.cpp
    HEADERS bests_file.hpp practice_file.hpp practice_table.hpp round_file.hpp stored_file.hpp
    PUBLIC lipout::play)
