lipout_add_module(play
    SOURCES bag.cpp clubs.cpp contact.cpp lie.cpp line_of_play.cpp relief.cpp round.cpp score.cpp
            suggestion.cpp swing.cpp
    HEADERS bag.hpp clubs.hpp contact.hpp lie.hpp line_of_play.hpp relief.hpp round.hpp score.hpp
            suggestion.hpp swing.hpp
    PUBLIC lipout::course lipout::physics
    PRIVATE lipout::shapes)
