lipout_add_module(physics
    COMPONENTS aerodynamics air ball bounce club contact cup flight_batch mover shot simulate
               surface trees wind world
    SOURCES basic_model.cpp full_model.cpp machinery.cpp rolling.cpp shot_recorder.cpp
            surroundings.cpp
    HEADERS flight.hpp lanes.hpp
    PUBLIC lipout::collision
    PRIVATE hwy::hwy)
lipout_optimise(lipout_physics)
lipout_simd_source(flight_batch.cpp)
