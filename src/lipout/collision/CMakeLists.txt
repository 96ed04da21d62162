lipout_add_module(collision
    COMPONENTS large_pages sweep triangle
    SOURCES bvh_build.cpp bvh_entry_grid.cpp bvh_search.cpp
    HEADERS arc.hpp bvh.hpp
    PUBLIC lipout::core
    PRIVATE hwy::hwy)

# lipout_optimise(<target>): for the code that every step of a ball runs. No result changes.
function(lipout_optimise target)
    # Pairing the parts of a Vec3 in one register costs more in stalls than it saves.
    target_compile_options(${target} PRIVATE
        $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-tree-slp-vectorize)
endfunction()
lipout_optimise(lipout_collision)

# lipout_simd_source(<file>): a file that Highway compiles once for each instruction set.
function(lipout_simd_source file)
    # SSSE3 gains nothing over SSE4, and vectors of unknown size cannot be members of a struct.
    set_source_files_properties(${file} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON
        COMPILE_OPTIONS -Wno-psabi
        COMPILE_DEFINITIONS
            "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
endfunction()
lipout_simd_source(bvh_search.cpp)
