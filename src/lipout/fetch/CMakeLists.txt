lipout_add_module(fetch
    COMPONENTS coordinates downloader fetch globe height_tiles heights nearby overpass place servers
               url
    HEADERS transport.hpp
    PUBLIC lipout::layout
    PRIVATE PkgConfig::webp)
