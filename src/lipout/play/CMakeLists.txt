lipout_add_module(play
    COMPONENTS ability bag bests caddie candidates clubs commands computer conditions contact
               difficulty format golfer handicap lie line_of_play outlook own_game partners practice
               profile rating relief replay round round_record routes scatter score session
               shot_figures strokes_gained suggestion swing trials
    SOURCES drop_places.cpp lie_search.cpp match_play.cpp quick_golfer.cpp rehearsal.cpp
            sighting.cpp skins.cpp stableford.cpp stroke_play.cpp targets.cpp yardage_book.cpp
    PUBLIC lipout::course lipout::physics
    PRIVATE lipout::shapes lipout::text)
