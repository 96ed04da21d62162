lipout_extend_module(documents
    COMPONENTS image netpbm sprite_file
    PRIVATE PkgConfig::stb)
