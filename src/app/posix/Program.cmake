# What the program has on POSIX alone. It opens libcurl and GDAL as plug-ins.
target_sources(lipout_sockets PRIVATE posix/trust.cpp)
target_sources(lipout PRIVATE posix/main.cpp)
if(LIPOUT_GRAPHICS)
    target_sources(lipout PRIVATE linux/llvmpipe_guard.cpp)
endif()

cmake_path(ABSOLUTE_PATH LIPOUT_PLUGIN_FOLDER BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
    OUTPUT_VARIABLE plugins)
cmake_path(RELATIVE_PATH plugins BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})

set_target_properties(lipout_curl PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(lipout_web_plugin MODULE)
target_link_libraries(lipout_web_plugin PRIVATE lipout_curl)
set_target_properties(lipout_web_plugin PROPERTIES
    PREFIX "" OUTPUT_NAME lipout-web LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(lipout lipout_web_plugin)
target_sources(lipout_host PRIVATE posix/web_plugin.cpp)
set_property(SOURCE posix/web_plugin.cpp PROPERTY COMPILE_DEFINITIONS
    LIPOUT_WEB_PLUGIN="lipout-web${CMAKE_SHARED_MODULE_SUFFIX}"
    LIPOUT_PLUGINS_FROM_PROGRAM="${plugins}")

if(LIPOUT_GDAL)
    target_sources(lipout PRIVATE posix/geo_plugin.cpp)
    set_target_properties(lipout PROPERTIES LIPOUT_LOADS_GEO_LATE ON)
    add_dependencies(lipout lipout_geo_plugin)
    set_property(SOURCE posix/geo_plugin.cpp PROPERTY COMPILE_DEFINITIONS
        LIPOUT_GEO_PLUGIN="lipout-geo${CMAKE_SHARED_MODULE_SUFFIX}"
        LIPOUT_PLUGINS_FROM_PROGRAM="${plugins}")
endif()
