#include <lipout/play/contact.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/club.hpp>
#include <lipout/physics/simulate.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

Launch straight_shot(double speed_mph, double launch_deg, double spin_rpm) {
    return {.speed = speed_mph * unit::mph,
            .elevation = launch_deg * unit::degree,
            .spin_rate = spin_rpm * unit::rpm};
}

ClubHead head_of(Club club) {
    switch (club) {
        case Club::driver:
            return head::driver;
        case Club::three_wood:
            return head::wood;
        case Club::hybrid:
            return head::hybrid;
        case Club::putter:
            return head::putter;
        default:
            return club >= Club::pitching_wedge ? head::wedge : head::iron;
    }
}

/// The fastest shot of a kind of swing. The partial swings are chosen by feel.
Launch top_shot(Launch full, SwingKind kind) {
    if (kind == SwingKind::pitch) {
        return {.speed = 0.7 * full.speed,
                .elevation = full.elevation + 5.0 * unit::degree,
                .spin_rate = 0.6 * full.spin_rate};
    }
    if (kind == SwingKind::chip) {
        constexpr double chip_speed = 38.0 * unit::mph;
        return {.speed = chip_speed,
                .elevation = full.elevation + 2.0 * unit::degree,
                .spin_rate = full.spin_rate * chip_speed / full.speed};
    }
    return full;
}

/// A curve comes from swinging across the face, and a miss from leaving the face open or shut.
Delivery with_shape_and_miss(Delivery delivery, const Swing& swing, double usual_elevation) {
    delivery.face += swing.error * 4.0 * unit::degree;
    // By feel: the ground slows a club that meets it first, and a thin ball comes out low.
    const double thin = std::max(swing.contact, 0.0);
    if (swing.kind == SwingKind::putt) {
        delivery.speed *= 1.0 + 0.1 * swing.contact;
        return delivery;
    }
    delivery.speed *= 1.0 + 0.12 * std::min(swing.contact, 0.0) - 0.07 * thin;
    delivery.loft -= thin * 0.4 * usual_elevation;
    // The spin axis tilts by the ratio of face-to-path to spin loft: here about 12°.
    delivery.path -= swing.curve * 0.2 * portable::sin(delivery.loft - delivery.attack);
    delivery.loft += swing.height * 0.27 * usual_elevation;
    delivery.attack += swing.height * 0.15 * usual_elevation;
    delivery.miss.x = -swing.error * 0.012;  // A slice comes off the heel.
    return delivery;
}

/// The swing follows the ground: it launches higher uphill, and curves down a side slope.
Launch on_slope(Launch launch, Vec3 normal) {
    constexpr double steepest = 80.0 * unit::degree;
    const Vec3 forward = heading_vector(launch.heading);
    const double uphill = portable::atan2(-dot(normal, forward), normal.y);
    const double falls_right = portable::atan2(dot(normal, cross(forward, up)), normal.y);
    const double limit = std::max(steepest, std::abs(launch.elevation));
    launch.elevation = std::clamp(launch.elevation + uphill, -limit, limit);
    launch.spin_tilt += 0.6 * falls_right;
    return launch;
}

/// Grass or sand between the face and the ball takes spin, and as much speed as leaves `kept` of
/// the carry.
Launch smothered(const Launch& clean, double kept, double grip) {
    const auto at = [&](double share) {
        Launch launch = clean;
        launch.speed *= share;
        launch.spin_rate *= share * grip;
        return launch;
    };
    // A short carry or a roll grows as the square of the speed, and a long carry more slowly.
    constexpr double usual_exponent = 1.6;
    constexpr double shortest_flight = 0.5;  // Metres.
    double share = std::sqrt(kept);
    const double wanted = clean.elevation > 0.0 ? kept * carry_on_the_level(clean) : 0.0;
    for (int i = 0; i < 3 && wanted > shortest_flight; ++i) {
        const double ratio = wanted / std::max(carry_on_the_level(at(share)), wanted / 2.0);
        share = std::min(share * portable::pow(ratio, 1.0 / usual_exponent), 1.0);
    }
    return at(share);
}

}  // namespace

double carry_on_the_level(const Launch& launch) {
    static const World lake(SurfaceId::water);  // Ends a shot where it lands.
    return length(
        plan(simulate(lake, Air{}, strike(1.01 * ball_radius * up, launch)).outcome.finish));
}

// Chosen by feel. A club with little loft loses the most, since it cannot get under the ball.
double carry_kept(Club club, SurfaceId surface) {
    const double loft = club == Club::putter
                            ? 0.0
                            : static_cast<double>(club) / static_cast<double>(Club::lob_wedge);
    switch (surface) {
        case SurfaceId::rough:
            return glm::mix(0.76, 0.92, loft);
        case SurfaceId::sand:
            return glm::mix(0.6, 0.82, loft);
        default:
            return 1.0;
    }
}

Launch launch_from_lie(const Launch& on_a_mat, Club club, const Lie& lie) {
    const double kept = carry_kept(club, lie.surface);
    const double grip = lie.surface == SurfaceId::sand ? 0.85 : 0.72;  // Of the spin; by feel.
    return on_slope(kept < 1.0 ? smothered(on_a_mat, kept, grip) : on_a_mat, lie.normal);
}

// TrackMan's PGA TOUR averages for 2023. The last three wedges carry on their trend.
StockShots tour_shots() {
    return {straight_shot(171.0, 10.4, 2545.0), straight_shot(162.0, 9.3, 3663.0),
            straight_shot(149.0, 10.2, 4587.0), straight_shot(140.0, 10.8, 4782.0),
            straight_shot(135.0, 11.9, 5280.0), straight_shot(130.0, 14.0, 6204.0),
            straight_shot(123.0, 16.1, 7124.0), straight_shot(118.0, 17.8, 8078.0),
            straight_shot(112.0, 20.0, 8793.0), straight_shot(104.0, 23.7, 9316.0),
            straight_shot(96.0, 26.5, 9700.0),  straight_shot(87.0, 29.5, 9900.0),
            straight_shot(76.0, 33.0, 9900.0),  straight_shot(55.0, 0.0, 0.0)};
}

Launch launch_at_effort(const StockShots& stock, const Swing& swing, double effort,
                        const Lie& lie) {
    LIPOUT_ASSERT(can_play(swing.club, swing.kind));
    const ClubHead head = head_of(swing.club);
    const Launch top = top_shot(stock[static_cast<std::size_t>(swing.club)], swing.kind);
    Delivery delivery = with_shape_and_miss(delivery_for(head, top), swing, top.elevation);
    delivery.speed *= effort;
    Launch launch = club_impact(head, delivery);
    launch.heading += swing.heading;
    return launch_from_lie(launch, swing.club, lie);
}

}  // namespace lipout
