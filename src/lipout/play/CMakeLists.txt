lipout_add_module(play
    SOURCES bag.cpp bests.cpp caddie.cpp candidates.cpp clubs.cpp commands.cpp computer.cpp
            contact.cpp difficulty.cpp drop_places.cpp format.cpp lie.cpp lie_search.cpp
            line_of_play.cpp match_play.cpp outlook.cpp own_game.cpp practice.cpp rehearsal.cpp
            relief.cpp replay.cpp round.cpp routes.cpp scatter.cpp score.cpp session.cpp
            stroke_play.cpp strokes_gained.cpp suggestion.cpp swing.cpp trials.cpp yardage_book.cpp
    HEADERS bag.hpp bests.hpp caddie.hpp candidates.hpp clubs.hpp commands.hpp computer.hpp
            contact.hpp difficulty.hpp format.hpp lie.hpp line_of_play.hpp outlook.hpp own_game.hpp
            practice.hpp relief.hpp replay.hpp round.hpp routes.hpp scatter.hpp score.hpp
            session.hpp strokes_gained.hpp suggestion.hpp swing.hpp trials.hpp
    PUBLIC lipout::course lipout::physics
    PRIVATE lipout::shapes)
