#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/course/climate.hpp>
#include <lipout/view/frame.hpp>

namespace lipout {

/// How a surface is drawn.
struct SurfaceLook {
    Color color;  ///< On level ground in the sun.
    Finish finish = Finish::turf;
    double coarseness = 0.0;  ///< Of its grain, 0 to 1.
    Vec2 bands_per_metre{};   ///< Of the mower, across and along the hole; 0 for none.
};

[[nodiscard]] SurfaceLook look_of(SurfaceId surface, Climate climate);

/// Lighter for a `factor` above 1 and darker below; alpha stays.
[[nodiscard]] Color brightened(Color color, double factor);

/// What a green is washed with where it is `rise` above the cup, on a scale of -1 to 1: blue for
/// low and orange for high, which most colour-blind eyes tell apart. It is clear at the cup's
/// level.
[[nodiscard]] Color height_wash(double rise);

/// The vertex colour that gives the look with `Finish::turf`, which keeps coarseness in alpha.
[[nodiscard]] Color turf_color(const SurfaceLook& look);

}  // namespace lipout
