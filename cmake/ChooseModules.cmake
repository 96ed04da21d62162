# Sets LIPOUT_MODULES. On its own, Lipout needs every library. Inside another project it needs only
# those of the ball, and leaves the other modules out if any of theirs is missing.
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

set(LIPOUT_BALL_MODULES core collision physics)
set(lipout_missing "")
lipout_find_ball_libraries()
set(ball_lacks ${lipout_missing})
lipout_find_other_libraries()

# These are needed to build the modules, but not to link them.
find_path(LIPOUT_ASIO_INCLUDE_DIR asio/io_context.hpp)
find_path(LIPOUT_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
find_path(LIPOUT_INTER_FOLDER Inter-SemiBold.otf
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
    NO_CMAKE_FIND_ROOT_PATH
    DOC "The folder that holds Inter-Regular.otf and Inter-SemiBold.otf (Debian: fonts-inter)")
foreach(place LIPOUT_ASIO_INCLUDE_DIR LIPOUT_FAST_FLOAT_INCLUDE_DIR LIPOUT_INTER_FOLDER)
    if(NOT ${place})
        list(APPEND lipout_missing ${place})
    endif()
endforeach()

if(NOT lipout_missing)
    set(LIPOUT_MODULES ${LIPOUT_HEADLESS_MODULES})
    if(LIPOUT_GRAPHICS)
        list(APPEND LIPOUT_MODULES ${LIPOUT_GRAPHICS_MODULES})
    endif()
elseif(ball_lacks OR PROJECT_IS_TOP_LEVEL OR LIPOUT_GRAPHICS)
    list(JOIN lipout_missing ", " names)
    message(FATAL_ERROR
        "Lipout cannot find ${names}. On Debian, `scripts/install-packages play` installs them.")
else()
    list(JOIN lipout_missing ", " names)
    message(STATUS "Lipout gives only core, collision and physics, for it cannot find ${names}")
    set(LIPOUT_MODULES ${LIPOUT_BALL_MODULES})
endif()

if(LIPOUT_GDAL AND NOT lipout_missing)
    lipout_find_gdal()
    if(lipout_missing)
        message(WARNING "Lipout cannot find GDAL (Debian: libgdal-dev), and will refuse the files "
            "that need it. -DLIPOUT_GDAL=OFF asks for that.")
        set(LIPOUT_GDAL OFF)
    endif()
endif()
