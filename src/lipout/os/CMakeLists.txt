lipout_add_module(os
    SOURCES file_watch.cpp files.cpp input_file.cpp
    HEADERS file_watch.hpp files.hpp input_file.hpp
    PUBLIC lipout::core)

if(LIPOUT_GRAPHICS)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
    lipout_extend_module(os SOURCES speaker.cpp HEADERS speaker.hpp PRIVATE PkgConfig::openal)
endif()
