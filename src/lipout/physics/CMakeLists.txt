lipout_add_module(physics
    SOURCES aerodynamics.cpp air.cpp ball.cpp basic_model.cpp bounce.cpp club.cpp contact.cpp
            cup.cpp flight_batch.cpp full_model.cpp machinery.cpp mover.cpp rolling.cpp shot.cpp
            shot_recorder.cpp simulate.cpp surface.cpp surroundings.cpp trees.cpp wind.cpp world.cpp
    HEADERS aerodynamics.hpp air.hpp ball.hpp bounce.hpp club.hpp contact.hpp cup.hpp flight.hpp
            flight_batch.hpp lanes.hpp mover.hpp shot.hpp simulate.hpp surface.hpp trees.hpp
            wind.hpp world.hpp
    PUBLIC lipout::collision
    PRIVATE hwy::hwy)
lipout_optimise(lipout_physics)
lipout_simd_source(flight_batch.cpp)
