#include <lipout/play/contact.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

struct StockShot {
    double speed_mph;
    double launch_deg;
    double spin_rpm;
};

// TrackMan's PGA TOUR averages for 2023. The last three wedges carry on their trend.
constexpr std::array<StockShot, club_count - 1> full_shots{{
    {171.0, 10.4, 2545.0},
    {162.0, 9.3, 3663.0},
    {149.0, 10.2, 4587.0},
    {140.0, 10.8, 4782.0},
    {135.0, 11.9, 5280.0},
    {130.0, 14.0, 6204.0},
    {123.0, 16.1, 7124.0},
    {118.0, 17.8, 8078.0},
    {112.0, 20.0, 8793.0},
    {104.0, 23.7, 9316.0},
    {96.0, 26.5, 9700.0},
    {87.0, 29.5, 9900.0},
    {76.0, 33.0, 9900.0},
}};

/// The fastest shot of the swing's kind. The partial swings are chosen by feel.
StockShot stock_shot(const Swing& swing) {
    if (swing.kind == SwingKind::putt) {
        return {45.0, 0.0, 0.0};
    }
    const StockShot full = full_shots[static_cast<std::size_t>(swing.club)];
    if (swing.kind == SwingKind::pitch) {
        return {0.7 * full.speed_mph, full.launch_deg + 5.0, 0.6 * full.spin_rpm};
    }
    if (swing.kind == SwingKind::chip) {
        return {38.0, full.launch_deg + 2.0, 0.4 * full.spin_rpm};
    }
    return full;
}

/// Grass or sand between the face and the ball takes spin off it.
double spin_kept(SurfaceId surface) {
    const bool smothered = surface == SurfaceId::rough || surface == SurfaceId::sand;
    return smothered ? 0.75 : 1.0;
}

Launch with_shape_and_miss(Launch launch, const Swing& swing) {
    if (swing.kind == SwingKind::putt) {
        launch.heading += swing.error * 4.0 * unit::degree;
        return launch;
    }
    launch.elevation *= 1.0 + 0.25 * swing.height;
    launch.spin_rate *= 1.0 + 0.1 * swing.height;
    launch.speed *= 1.0 - 0.08 * swing.error * swing.error;
    launch.heading += swing.error * 4.0 * unit::degree;
    launch.spin_tilt = (12.0 * swing.curve + 14.0 * swing.error) * unit::degree;
    return launch;
}

/// The swing follows the ground: it launches higher uphill, and curves down a side slope.
Launch on_slope(Launch launch, Vec3 normal) {
    constexpr double steepest = 80.0 * unit::degree;
    const Vec3 forward = heading_vector(launch.heading);
    const double uphill = std::atan2(-dot(normal, forward), normal.y);
    const double falls_right = std::atan2(dot(normal, cross(forward, up)), normal.y);
    launch.elevation = std::clamp(launch.elevation + uphill, -steepest, steepest);
    launch.spin_tilt += 0.6 * falls_right;
    return launch;
}

}  // namespace

Launch launch_at_effort(const Swing& swing, double effort, const Lie& lie) {
    LIPOUT_ASSERT(can_play(swing.club, swing.kind));
    const StockShot stock = stock_shot(swing);
    const Launch clean{.speed = effort * stock.speed_mph * unit::mph,
                       .elevation = stock.launch_deg * unit::degree,
                       .heading = swing.heading,
                       .spin_rate = effort * stock.spin_rpm * unit::rpm * spin_kept(lie.surface)};
    return on_slope(with_shape_and_miss(clean, swing), lie.normal);
}

// Chosen by feel: the less loft a club has, the more a bad lie costs it.
double distance_kept(const Swing& swing, SurfaceId surface) {
    if (swing.kind == SwingKind::putt) {
        return 1.0;
    }
    const bool wood = swing.club <= Club::three_wood;
    const bool sand_club = swing.club >= Club::sand_wedge;
    switch (surface) {
        case SurfaceId::rough:
        case SurfaceId::out_of_bounds:
            return wood ? 0.7 : 0.85;
        case SurfaceId::sand:
            return wood ? 0.5 : (sand_club ? 0.8 : 0.72);
        default:
            return 1.0;
    }
}

}  // namespace lipout
