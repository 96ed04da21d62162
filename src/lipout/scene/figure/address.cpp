#include <lipout/scene/figure/address.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/scene/modelling.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// How one stands to a club on level ground. Clubs have their usual lengths; the rest is by eye.
struct Posture {
    double club = 0.0;        ///< Metres from the hands to the face.
    double arms = 0.0;        ///< Metres from between the shoulders to the hands.
    double elbow = 0.0;       ///< The angle that arms and shaft make at the hands, radians.
    double bend = 0.0;        ///< Of the spine from upright, radians.
    double half_width = 0.0;  ///< Of the stance.
    double ball_ahead = 0.0;  ///< Of the middle of the stance.
};

Posture posture_for(const Swing& swing) {
    using unit::degree;
    if (swing.kind == SwingKind::putt) {
        return {0.8, 0.53, 163.0 * degree, 44.0 * degree, 0.15, 0.03};
    }
    const double loft = static_cast<double>(swing.club) / static_cast<double>(Club::lob_wedge);
    const double shortness = std::sqrt(loft);
    Posture posture{glm::mix(1.05, 0.81, shortness),       0.57,
                    glm::mix(152.0, 155.0, loft) * degree, glm::mix(33.0, 39.0, shortness) * degree,
                    glm::mix(0.26, 0.19, shortness),       glm::mix(0.13, 0.02, shortness)};
    if (swing.kind != SwingKind::full) {
        posture.half_width = swing.kind == SwingKind::chip ? 0.12 : 0.16;
        posture.ball_ahead = 0.0;
        posture.club = std::min(posture.club, 0.83);  // Held down the grip.
    }
    return posture;
}

/// A foot set flat on the ground with its toe over `toe`, and turned out by `flare` radians.
std::optional<BodyPart> planted_foot(const World& world, const Mat4& world_from_stance, Vec2 toe,
                                     double flare) {
    const Vec3 origin{world_from_stance[3]};
    const Mat3 turn{world_from_stance};
    const auto ground_at = [&](Vec2 place) -> std::optional<Vec3> {
        constexpr double knee_high = 0.55;
        const auto ground = world.ground_below(origin + turn * at_height(place, knee_high));
        return ground ? std::optional(at_height(place, ground->position.y - origin.y))
                      : std::nullopt;
    };
    const Vec2 way{std::cos(flare), -std::sin(flare)};
    const std::optional<Vec3> front = ground_at(toe);
    const std::optional<Vec3> back = ground_at(toe - bone::toe * way);
    if (!front || !back) {
        return std::nullopt;
    }
    // Across a kerb or a rail, the foot stands level on top.
    constexpr double steepest_rise = 0.09;
    bool is_even = std::abs(front->y - back->y) < steepest_rise;
    double highest = std::max(front->y, back->y);
    for (const double share : {0.33, 0.67, 1.3}) {
        const double height = ground_at(toe - share * bone::toe * way).value_or(*back).y;
        is_even = is_even && height < glm::mix(front->y, back->y, share) + 0.03;
        highest = std::max(highest, height);
    }
    const Vec3 along = is_even ? normalize(*front - *back) : at_height(way, 0.0);
    return BodyPart{is_even ? *front : at_height(toe, highest), along, square_to(up, along)};
}

}  // namespace

std::optional<Address> address_ball(const World& world, Vec3 ball, const Swing& swing,
                                    bool left_handed) {
    const Posture posture = posture_for(swing);
    Address address{
        .world_from_stance = placement(ball, swing.heading, {left_handed ? -1.0 : 1.0, 1.0, 1.0}),
        .club = swing.club,
        .kind = swing.kind};
    const double radius = std::sqrt(posture.club * posture.club + posture.arms * posture.arms -
                                    2.0 * posture.club * posture.arms * std::cos(posture.elbow));

    // Where the feet stand sets the height of the chest, and that how far from the ball they stand.
    double toes = -0.6;
    double offset = 0.0;
    for (int round = 0; round < 6; ++round) {
        toes += 0.6 * offset;
        const auto lead = planted_foot(world, address.world_from_stance,
                                       {toes, posture.ball_ahead - posture.half_width - 0.05}, 0.3);
        const auto trail =
            planted_foot(world, address.world_from_stance,
                         {toes, posture.ball_ahead + posture.half_width + 0.02}, -0.1);
        if (!lead || !trail) {
            return std::nullopt;
        }
        address.feet = {*lead, *trail};
        const Vec3 ankles = (ankle_of(*lead) + ankle_of(*trail)) / 2.0;
        const double step = ankle_of(*lead).y - ankle_of(*trail).y;
        const double below = ankles.y - bone::ankle;  // How far the ball is below the feet.
        constexpr double most_step = 0.36;
        if (std::abs(step) > most_step || below > 0.3 || below < -0.7) {
            return std::nullopt;
        }
        // To a ball below the feet one sits and bends, and to one above them stands tall.
        const double bend = posture.bend + std::clamp(1.1 * below, -0.25, 0.3);
        const double legs = 0.82 - 0.3 * std::abs(step) - 0.55 * std::max(below, 0.0);
        address.pelvis = ankles + Vec3{-0.07 - 0.3 * std::max(below, 0.0), legs, 0.0};
        address.chest = address.pelvis +
                        bone::spine * normalize(Vec3{std::sin(bend), std::cos(bend), 0.5 * step});
        address.line = normalize(Vec3{0.0, 0.6 * step, -2.0 * posture.half_width - 0.07});
        address.face = -ball_radius * address.line;
        const Vec3 down = address.face - address.chest;
        constexpr double nearest = 0.42;  // Metres: the head stays clear of the line.
        const double room = radius * radius - down.y * down.y - down.z * down.z;
        offset = down.x - std::sqrt(std::max(room, nearest * nearest));
    }
    const Limb levers =
        two_bone_limb(address.chest, address.face, posture.arms, posture.club, {-1.0, 0.0, -0.3});
    address.hands = levers.joint;
    return distance(levers.end, address.face) < 1e-6 ? std::optional(address) : std::nullopt;
}

}  // namespace lipout
