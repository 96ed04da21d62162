lipout_extend_module(formats
    SOURCES faces.cpp model.cpp obj.cpp shading.cpp
    HEADERS faces.hpp model.hpp obj.hpp shading.hpp)
