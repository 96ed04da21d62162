find_path(LIPOUT_ASIO_INCLUDE_DIR asio/io_context.hpp REQUIRED)

lipout_add_module(os
    SOURCES file_watch.cpp files.cpp input_file.cpp tcp_server.cpp
    HEADERS file_watch.hpp files.hpp input_file.hpp tcp_server.hpp
    PUBLIC lipout::core)
target_include_directories(lipout_os SYSTEM PRIVATE ${LIPOUT_ASIO_INCLUDE_DIR})

if(LIPOUT_GRAPHICS)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
    lipout_extend_module(os SOURCES speaker.cpp HEADERS speaker.hpp PRIVATE PkgConfig::openal)
endif()
