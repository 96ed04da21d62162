lipout_extend_module(formats
    SOURCES image.cpp netpbm.cpp sprite_file.cpp
    HEADERS image.hpp netpbm.hpp sprite_file.hpp
    PRIVATE PkgConfig::stb)
