lipout_add_module(core
    COMPONENTS embedded error least_squares noise parallel pause portable_math rng
    HEADERS batches.hpp color.hpp grid.hpp indices.hpp pipeline.hpp progress.hpp surface_id.hpp
            units.hpp vec.hpp
    PUBLIC fmt::fmt glm::glm Threads::Threads)
target_compile_features(lipout_core PUBLIC cxx_std_20)
# Fused multiply-adds round differently, so they would make a shot depend on the processor.
target_compile_options(lipout_core PUBLIC -ffp-contract=off)

# Every program links this module, and so gets paths that take UTF-8.
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_sources(lipout_core PRIVATE windows/utf8_paths.cpp)
    set_source_files_properties(windows/utf8_paths.cpp PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS LIPOUT_WRAPPED_DO_IN=__wrap_${do_in})
    target_link_options(lipout_core INTERFACE LINKER:--wrap=${do_in},--undefined=__wrap_${do_in})
endif()
