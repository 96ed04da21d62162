#pragma once

#include <lipout/course/course.hpp>
#include <lipout/geo/raster.hpp>
#include <lipout/layout/site_plan.hpp>

#include <optional>
#include <span>
#include <vector>

namespace lipout {

/// A height map for the ground of a map.
struct Elevation {
    SourceFile file;
    TerrainOptions options;          ///< For a file that gives no units or no coordinate system.
    std::vector<SourceFile> tiles;   ///< Further files, which are joined to it.
    const Raster* raster = nullptr;  ///< Heights that are already read, in place of any file.
};

struct SampledHeights {
    HeightField field;               ///< With the lowest at about 0.
    std::optional<double> altitude;  ///< Of that 0, if the file says where on Earth it is.
};

/// The heights over the plan's extent, smoothed as much as their coarseness needs.
/// Throws `Error` if the file cannot be read or does not cover the `lines` of play.
[[nodiscard]] SampledHeights sampled_heights(const Elevation& elevation, const SitePlan& plan,
                                             std::span<const Polyline> lines, Repairs& repairs,
                                             const Progress& progress);

}  // namespace lipout
