lipout_extend_module(formats
    SOURCES image.cpp sprite_file.cpp
    HEADERS image.hpp sprite_file.hpp
    PRIVATE PkgConfig::stb)
