lipout_add_module(play
    COMPONENTS bag bests caddie candidates clubs commands computer contact difficulty format lie
               line_of_play outlook own_game practice relief replay round routes scatter score
               session strokes_gained suggestion swing trials
    SOURCES drop_places.cpp lie_search.cpp match_play.cpp rehearsal.cpp stroke_play.cpp
            yardage_book.cpp
    PUBLIC lipout::course lipout::physics
    PRIVATE lipout::shapes)
