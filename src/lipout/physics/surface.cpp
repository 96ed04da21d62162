#include <lipout/physics/surface.hpp>

#include <lipout/core/units.hpp>

namespace lipout {
namespace {

/// With this growth, the steepest slope that holds a ball is 7.2, 5.8 and 4.8% at readings of 8, 10
/// and 12, as Lemons (USGA 2008) found on greens.
constexpr double resistance_growth = 0.3;

constexpr double fairway_softness = 0.697;

// `lipout_fit` finds how fairway, green and rough give, and a fairway reads about 5.7. No
// measurements were found for sand and the rest, which are chosen by feel.
Surface surface_of(SurfaceId id, const Turf& turf) {
    const auto reading = [](double feet, const Surface& surface) {
        return with_stimp(surface, feet, resistance_growth);
    };
    // Restitution, friction and a green's softness are Penner's ("The run of a golf ball", 2002).
    const auto grass = [&](double softness, double ploughing) {
        return Surface{.restitution = 0.51,
                       .softness = softness / turf.firmness,
                       .ploughing = ploughing / turf.firmness,
                       .friction = 0.4};
    };
    switch (id) {
        case SurfaceId::tee:
        case SurfaceId::fairway:
            return reading(5.7, grass(fairway_softness, 0.00257));
        case SurfaceId::fringe:
            return reading(6.5, grass(0.85, 0.0021));
        case SurfaceId::green:
            return reading(turf.stimp, grass(1.0, 0.00164));
        case SurfaceId::rough:
        case SurfaceId::out_of_bounds:
            return reading(2.0, grass(fairway_softness, 0.00344));
        case SurfaceId::sand:
        case SurfaceId::water:
            return reading(
                0.9, {.restitution = 0.12, .softness = 1.0, .ploughing = 0.03, .friction = 0.7});
        case SurfaceId::path:
            return reading(14.0, {.restitution = 0.78, .friction = 0.5});
        case SurfaceId::rock:
            return reading(7.0, {.restitution = 0.72, .friction = 0.5});
        case SurfaceId::wood:
            return reading(14.0, {.restitution = 0.65, .friction = 0.15});
        case SurfaceId::carpet:
            return reading(9.0, {.restitution = 0.3, .friction = 0.45});
        case SurfaceId::bumper:
            return reading(9.0, {.restitution = 0.92, .friction = 0.1});
    }
    return {};
}

}  // namespace

Surface with_stimp(Surface surface, double feet, double growth) {
    // Against a resistance R (1 + growth v), a ball rolls the integral of v dv / (R (1 + growth
    // v)). The midpoint rule finds that with no logarithm, whose last bit differs between
    // platforms.
    constexpr double release_speed = 1.83;
    constexpr int slices = 32;
    constexpr double slice = release_speed / slices;
    double distance_times_resistance = 0.0;
    for (int i = 0; i < slices; ++i) {
        const double speed = (i + 0.5) * slice;
        distance_times_resistance += speed * slice / (1.0 + growth * speed);
    }
    surface.rolling = distance_times_resistance / (feet * unit::foot);
    surface.rolling_drag = growth * surface.rolling;
    return surface;
}

std::array<Surface, surface_count> surface_table(const Turf& turf) {
    std::array<Surface, surface_count> table;
    for (std::size_t i = 0; i < surface_count; ++i) {
        table[i] = surface_of(static_cast<SurfaceId>(i), turf);
    }
    return table;
}

}  // namespace lipout
