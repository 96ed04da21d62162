#pragma once

// PROJ and libgeotiff bring some forty shared libraries with them, which take several times longer
// to load than the rest of the program. They are therefore opened at first use, and not linked.

/// A function of PROJ or libgeotiff, with the type that its header gives it. Throws `Error` if the
/// libraries are not installed.
#define LIPOUT_GEODESY(function)                                                            \
    ([] {                                                                                   \
        static auto* const found =                                                          \
            reinterpret_cast<decltype(&(function))>(::lipout::geodesy_function(#function)); \
        return found;                                                                       \
    }())

namespace lipout {

[[nodiscard]] void* geodesy_function(const char* name);

}  // namespace lipout
