lipout_add_module(play
    COMPONENTS ability bag bests caddie candidates clubs commands computer conditions contact
               difficulty drills format given_putts golfer handicap lie line_of_play misreads
               mulligan outlook own_game partners practice profile progress rating relief replay
               round round_record routes scatter score session shot_figures stations strokes_gained
               suggestion swing trials
    SOURCES drop_places.cpp lane_putts.cpp lie_search.cpp match_play.cpp quick_golfer.cpp
            rehearsal.cpp sighting.cpp skins.cpp stableford.cpp stroke_play.cpp targets.cpp
            yardage_book.cpp
    HEADERS career_record.hpp club_data.hpp
    PUBLIC lipout::course lipout::physics
    PRIVATE lipout::shapes lipout::text)
