#pragma once

#include <lipout/core/progress.hpp>
#include <lipout/fetch/servers.hpp>
#include <lipout/fetch/transport.hpp>
#include <lipout/geo/raster.hpp>

#include <string>
#include <vector>

namespace lipout {

struct FetchedHeights {
    Raster raster;
    std::string credit;
    std::vector<std::string> warnings;
};

/// The best heights over a box of places: those of the survey where it has them, and else those of
/// the tiles. Throws `DownloadError`.
[[nodiscard]] FetchedHeights fetch_heights(Transport& transport, const Servers& servers,
                                           const Box2& places, const Progress& progress);

}  // namespace lipout
