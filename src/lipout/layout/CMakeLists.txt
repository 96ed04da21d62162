lipout_add_module(layout
    SOURCES bounds.cpp club_courses.cpp elevation.cpp hole_lines.cpp hole_tags.cpp import.cpp
            pairing.cpp plan_geometry.cpp repairs.cpp routing.cpp scenery.cpp site_choice.cpp
            site_plan.cpp sites.cpp turf.cpp woods.cpp
    HEADERS bounds.hpp club_courses.hpp elevation.hpp hole_lines.hpp hole_tags.hpp import.hpp
            pairing.hpp plan_geometry.hpp repairs.hpp routing.hpp scenery.hpp site_choice.hpp
            site_plan.hpp sites.hpp turf.hpp
    PUBLIC lipout::maps)
