lipout_add_module(layout
    COMPONENTS bounds climate_choice club_courses elevation hole_lines hole_tags import pairing plan_geometry
               repairs routing scenery site_choice site_plan sites tee_sets turf
    SOURCES woods.cpp
    PUBLIC lipout::maps)
