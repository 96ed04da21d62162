if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

lipout_add_module(os
    COMPONENTS file_watch files input_file output tcp_hub
    HEADERS descriptor.hpp interrupt.hpp network.hpp plugin.hpp
    PUBLIC lipout::core lipout::text)
target_include_directories(lipout_os SYSTEM PRIVATE ${LIPOUT_ASIO_INCLUDE_DIR})

if(WIN32)
    lipout_extend_module(os
        SOURCES windows/descriptor.cpp windows/files.cpp windows/folders.cpp windows/interrupt.cpp
                windows/network.cpp windows/output.cpp windows/speaker.cpp windows/system.cpp
        PRIVATE iphlpapi mswsock ws2_32)
    return()
endif()

lipout_extend_module(os
    SOURCES posix/descriptor.cpp posix/files.cpp posix/folders.cpp posix/interrupt.cpp
            posix/output.cpp posix/network.cpp posix/plugin.cpp
    PRIVATE ${CMAKE_DL_LIBS})

# Sound is no part of the installed library. In an object of its own, it asks nothing of its users.
if(LIPOUT_GRAPHICS)
    pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
    lipout_extend_module(os SOURCES speaker.cpp PRIVATE $<BUILD_INTERFACE:PkgConfig::openal>)
    set_source_files_properties(speaker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
