cmake_minimum_required(VERSION 3.25)
project(lipout
    VERSION 0.2.0
    DESCRIPTION "A golf game and golf-ball simulator"
    LANGUAGES C CXX)

option(LIPOUT_GRAPHICS "Build the parts that need OpenGL or a window" ${PROJECT_IS_TOP_LEVEL})
option(LIPOUT_GDAL "Read GeoTIFF, maps, workbooks and the other files that need GDAL" ON)
option(LIPOUT_TESTS "Build the tests" ON)
option(LIPOUT_BENCH "Build the benchmarks, beside whichever other engines are found" OFF)
option(LIPOUT_WERROR "Treat warnings as errors" OFF)
option(LIPOUT_FUZZ "Build for libFuzzer, which needs Clang" OFF)
set(LIPOUT_SANITIZE "" CACHE STRING "What to give -fsanitize=, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

# A module may use only those before it; tests/layering_test.cpp holds the sources to this order.
set(LIPOUT_HEADLESS_MODULES
    core text geo shapes mesh collision physics sandbox course play formats drawings maps career
    saves protocol net layout architect fetch view scene shell context presenter screens game os)
set(LIPOUT_GRAPHICS_MODULES render window)

include(cmake/ChooseModules.cmake)
include(cmake/Embed.cmake)
include(cmake/Licences.cmake)
include(cmake/Module.cmake)
include(cmake/Sanitize.cmake)
if(WIN32)
    include(cmake/windows/Options.cmake)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    # Another project builds only the modules that it links.
    foreach(module IN LISTS LIPOUT_MODULES)
        add_subdirectory(src/lipout/${module} EXCLUDE_FROM_ALL)
    endforeach()
    return()
endif()

include(GNUInstallDirs)
set(LIPOUT_PLUGIN_FOLDER ${CMAKE_INSTALL_LIBDIR}/lipout)
add_subdirectory(tests/ports)

foreach(module IN LISTS LIPOUT_MODULES)
    add_subdirectory(src/lipout/${module})
endforeach()
if(EMSCRIPTEN)
    add_subdirectory(src/app/browser)
    return()
endif()
add_subdirectory(src/app)
if(WIN32)
    include(cmake/windows/Package.cmake)
else()
    include(cmake/Install.cmake)
    include(cmake/Package.cmake)
endif()

if(LIPOUT_TESTS OR LIPOUT_BENCH)
    add_subdirectory(tests/grounds)
endif()
if(LIPOUT_BENCH)
    add_subdirectory(bench)
endif()
if(LIPOUT_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools/fit)
endif()
