lipout_add_bench(physics SOURCES lipout_engine.cpp main.cpp workload.cpp LINK lipout_grounds)

# Each peer is a library of its own, so that its compiler options reach nothing else.
function(lipout_add_peer name library)
    add_library(lipout_${name}_peer STATIC ${name}_engine.cpp)
    target_link_libraries(lipout_${name}_peer PRIVATE ${library} lipout_grounds lipout_warnings)
    target_link_libraries(physics_bench PRIVATE lipout_${name}_peer)
    string(TOUPPER ${name} upper)
    target_compile_definitions(physics_bench PRIVATE LIPOUT_HAS_${upper})
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet QUIET IMPORTED_TARGET bullet)
if(bullet_FOUND)
    lipout_add_peer(bullet PkgConfig::bullet)
endif()

find_package(embree 3 QUIET)
if(embree_FOUND)
    lipout_add_peer(embree embree)
endif()

find_package(Jolt QUIET)
if(Jolt_FOUND)
    lipout_add_peer(jolt Jolt::Jolt)
    get_target_property(jolt_builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
    if(jolt_builds STREQUAL DISTRIBUTION)
        # Jolt's package sets these by our kind of build, though its library was made without them.
        target_compile_options(lipout_jolt_peer PRIVATE -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
    endif()
    # conda-forge's build needs the newer C++ library that is installed beside it.
    get_target_property(jolt_library Jolt::Jolt LOCATION)
    cmake_path(GET jolt_library PARENT_PATH jolt_folder)
    target_link_directories(physics_bench PRIVATE ${jolt_folder})
else()
    message(STATUS "Jolt was not found; docs/performance.md says how to add it to the benchmark")
endif()
