# The libraries that the headless modules link. The build and the installed package both read this
# file, so a new one is added here alone. Each macro adds those that it cannot find to
# lipout_missing.

macro(lipout_look_for package)
    find_package(${package} ${ARGN} QUIET)
    if(NOT ${package}_FOUND)
        list(APPEND lipout_missing ${package})
    endif()
endmacro()

# Makes the target PkgConfig::<name>.
macro(lipout_ask_pkg_config name module)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(${name} QUIET IMPORTED_TARGET ${module})
    endif()
    if(NOT TARGET PkgConfig::${name})
        list(APPEND lipout_missing ${module})
    endif()
endmacro()

# Mbed TLS 2 has no file for CMake or for pkg-config.
macro(lipout_look_for_mbedcrypto)
    find_library(LIPOUT_MBEDCRYPTO mbedcrypto)
    if(NOT LIPOUT_MBEDCRYPTO)
        list(APPEND lipout_missing mbedcrypto)
    elseif(NOT TARGET MbedTLS::mbedcrypto)
        add_library(MbedTLS::mbedcrypto UNKNOWN IMPORTED)
        set_property(TARGET MbedTLS::mbedcrypto PROPERTY IMPORTED_LOCATION ${LIPOUT_MBEDCRYPTO})
    endif()
endmacro()

# For core, collision and physics: all that flying a ball takes.
macro(lipout_find_ball_libraries)
    lipout_look_for(fmt)
    lipout_look_for(glm)
    lipout_look_for(hwy)
    lipout_look_for(Threads)
endmacro()

macro(lipout_find_other_libraries)
    lipout_look_for(box2d 2.4)
    lipout_look_for(GEOS 3.11)
    lipout_look_for(meshoptimizer)
    lipout_look_for(nlohmann_json)
    lipout_look_for(PkgConfig)
    lipout_ask_pkg_config(draco draco)
    lipout_ask_pkg_config(expat expat)
    lipout_ask_pkg_config(icu "icu-i18n;icu-uc")
    lipout_ask_pkg_config(stb stb)
    lipout_ask_pkg_config(webp libwebp)
    lipout_look_for_mbedcrypto()
endmacro()

# For geo, which can also be built without it.
macro(lipout_find_gdal)
    lipout_ask_pkg_config(gdal gdal>=3.6)
endmacro()
