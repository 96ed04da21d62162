#pragma once

#include <lipout/core/progress.hpp>
#include <lipout/fetch/transport.hpp>
#include <lipout/geo/raster.hpp>

#include <string>

namespace lipout {

inline constexpr int most_tile_pixels_a_side = 4096;

/// The heights over a box of places, from a `server` of Terrarium tiles, which are PNG or WebP. A
/// tile that is missing takes its parent. Throws `DownloadError`.
[[nodiscard]] Raster fetch_height_tiles(Transport& transport, const std::string& server,
                                        const Box2& places, const Progress& progress);

}  // namespace lipout
