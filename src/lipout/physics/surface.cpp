#include <lipout/physics/surface.hpp>

#include <lipout/core/units.hpp>

namespace lipout {
namespace {

/// `surface` with the rolling resistance that gives a Stimpmeter reading of `feet`.
///
/// The resistance is R (1 + b v). With b = 0.3 s/m, the steepest slope that holds a ball is 7.2,
/// 5.8 and 4.8% at readings of 8, 10 and 12, as Lemons (USGA 2008) found. A ball released at
/// v = 1.83 m/s then rolls (b v - ln(1 + b v)) / (R b²).
Surface with_stimp(Surface surface, double feet) {
    constexpr double growth = 0.3;
    constexpr double distance_times_resistance = 1.237672;
    surface.rolling = distance_times_resistance / (feet * unit::foot);
    surface.rolling_drag = growth * surface.rolling;
    return surface;
}

// Restitution and friction of turf are Penner's (2002), and a fairway reads about 5.7. No
// measurements were found for the rest, which are chosen by feel.
Surface surface_of(SurfaceId id, const Turf& turf) {
    const double soft = 1.0 / turf.firmness;
    switch (id) {
        case SurfaceId::tee:
        case SurfaceId::fairway:
            return with_stimp({.restitution = 0.51, .softness = 0.85 * soft, .friction = 0.4}, 5.7);
        case SurfaceId::fringe:
            return with_stimp({.restitution = 0.48, .softness = soft, .friction = 0.4}, 6.5);
        case SurfaceId::green:
            return with_stimp({.restitution = 0.51, .softness = soft, .friction = 0.4}, turf.stimp);
        case SurfaceId::rough:
        case SurfaceId::out_of_bounds:
            return with_stimp({.restitution = 0.35, .softness = 1.3 * soft, .friction = 0.6}, 2.0);
        case SurfaceId::sand:
        case SurfaceId::water:
            return with_stimp({.restitution = 0.12, .softness = 4.0 * soft, .friction = 0.7}, 0.9);
        case SurfaceId::path:
            return with_stimp({.restitution = 0.78, .friction = 0.5}, 14.0);
        case SurfaceId::rock:
            return with_stimp({.restitution = 0.72, .friction = 0.5}, 7.0);
        case SurfaceId::wood:
            return with_stimp({.restitution = 0.65, .friction = 0.15}, 14.0);
        case SurfaceId::carpet:
            return with_stimp({.restitution = 0.3, .friction = 0.45}, 9.0);
        case SurfaceId::bumper:
            return with_stimp({.restitution = 0.92, .friction = 0.1}, 9.0);
    }
    return {};
}

}  // namespace

std::array<Surface, surface_count> surface_table(const Turf& turf) {
    std::array<Surface, surface_count> table;
    for (std::size_t i = 0; i < surface_count; ++i) {
        table[i] = surface_of(static_cast<SurfaceId>(i), turf);
    }
    return table;
}

}  // namespace lipout
