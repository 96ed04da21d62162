lipout_add_module(core
    COMPONENTS embedded error least_squares noise parallel pause portable_math rng
    HEADERS batches.hpp color.hpp grid.hpp indices.hpp pipeline.hpp progress.hpp surface_id.hpp
            units.hpp vec.hpp
    PUBLIC fmt::fmt glm::glm Threads::Threads)
target_compile_features(lipout_core PUBLIC cxx_std_20)
# Fused multiply-adds round differently, so they would make a shot depend on the processor.
target_compile_options(lipout_core PUBLIC -ffp-contract=off)
