lipout_add_module(architect
    COMPONENTS choice design greens grounds hole_design hole_route hole_sketch land land_survey outlines
               playtest route_search site strategies style turfing
    PUBLIC lipout::play)
