find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

lipout_extend_module(formats
    SOURCES image.cpp sprite_file.cpp
    HEADERS image.hpp sprite_file.hpp
    PRIVATE PkgConfig::stb)
