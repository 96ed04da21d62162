#include <lipout/formats/rasters/geodesy.hpp>

#include <lipout/core/error.hpp>

#include <dlfcn.h>

namespace lipout {

void* geodesy_function(const char* name) {
    // A search of libgeotiff takes in PROJ, on which it depends.
    static void* const library = dlopen(LIPOUT_GEOTIFF_LIBRARY, RTLD_LAZY);
    void* function = library == nullptr ? nullptr : dlsym(library, name);
    if (function == nullptr) {
        fail(LIPOUT_GEOTIFF_LIBRARY,
             "cannot be loaded, but maps and GeoTIFF files need it; install libgeotiff");
    }
    return function;
}

}  // namespace lipout
