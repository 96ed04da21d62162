#include <lipout/scene/figure/pose.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

// A swing is two levers, the arms and the club, on a plane through the chest and the ball (Cochran
// and Stobbs 1968). The angles and the reactions are chosen by eye. All is in the stance's space.

namespace lipout {
namespace {

using unit::degree;

constexpr double half_grip = 0.04;  // Metres from the middle of the hands to each.
constexpr double arm_reach = 0.995 * (bone::upper_arm + bone::forearm);
constexpr double leg_reach = 0.995 * (bone::thigh + bone::shin);
constexpr Vec3 to_ball{1.0, 0.0, 0.0};
constexpr Vec3 to_target{0.0, 0.0, -1.0};

/// A swing's angles, in degrees towards the target, and its shares of 0 to 1.
struct SwingKey {
    double arms = 0.0;
    double wrists = 0.0;
    double shoulders = 0.0;
    double hips = 0.0;
    double drive = 0.0;    ///< Of the weight onto the lead foot.
    double upright = 0.0;  ///< Out of the bend over the ball.
};

struct StrokeKeys {
    SwingKey top, impact, finish;
};

/// In the order of `SwingKind`.
constexpr std::array<StrokeKeys, swing_kind_count> stroke_keys{{
    {{-132.0, -118.0, -92.0, -42.0, -0.15},
     {0.0, 0.0, 12.0, 36.0, 0.5},
     {158.0, 128.0, 112.0, 84.0, 1.0, 1.0}},
    {{-92.0, -85.0, -66.0, -26.0},
     {0.0, 0.0, 10.0, 24.0, 0.3},
     {100.0, 62.0, 82.0, 64.0, 0.8, 0.75}},
    {{-42.0, -32.0, -32.0, -9.0}, {0.0, 0.0, 5.0, 9.0, 0.15}, {46.0, 10.0, 42.0, 28.0, 0.4, 0.2}},
    {{-19.0, -3.0, -18.0}, {}, {22.0, 3.0, 21.0}},
}};

SwingKey key_at(SwingKind kind, const SwingPosition& position) {
    const StrokeKeys& keys = stroke_keys[static_cast<std::size_t>(kind)];
    const double back = position.back;
    const double down = std::min(position.through, 1.0);
    const double on = std::max(position.through - 1.0, 0.0);
    // A short swing has a short finish.
    const double finish = glm::mix(kind == SwingKind::putt ? 0.25 : 0.5, 1.0, back) * on;
    const auto turn = [&](double SwingKey::*part, double taken, double given, double past) {
        return glm::mix(glm::mix(keys.top.*part * taken, keys.impact.*part, given),
                        keys.finish.*part, past);
    };
    // The body turns before the arms rise, the hips lead the way down, and the wrists lag.
    const double early = back * (1.5 - 0.5 * back);
    const double leading = down * (2.0 - down);
    const double turning = finish * (1.5 - 0.5 * finish);
    return {turn(&SwingKey::arms, back, down, finish),
            turn(&SwingKey::wrists, glm::smoothstep(0.0, 1.0, back), down * down * down, finish),
            turn(&SwingKey::shoulders, early, down, turning),
            turn(&SwingKey::hips, back, leading, turning),
            turn(&SwingKey::drive, back, leading, turning),
            turn(&SwingKey::upright, 0.0, 0.0, glm::smoothstep(0.2, 1.0, finish))};
}

/// What the skeleton is solved for. Two of these can be blended, as two skeletons cannot.
struct Effectors {
    Vec3 pelvis{};
    Vec3 chest{};
    double hips = 0.0;  ///< Radians towards the target, as are the shoulders.
    double shoulders = 0.0;
    double heel = 0.0;  ///< Radians that the trail foot is up on its toe.
    std::array<Vec3, 2> hands;
    Vec3 shaft{};  ///< From the hands to the head.
    Vec3 face{};
    Vec3 gaze{};
    double elbows_out = 0.4;
};

Effectors blend(const Effectors& a, const Effectors& b, double share) {
    return {mix(a.pelvis, b.pelvis, share),
            mix(a.chest, b.chest, share),
            glm::mix(a.hips, b.hips, share),
            glm::mix(a.shoulders, b.shoulders, share),
            glm::mix(a.heel, b.heel, share),
            {mix(a.hands[0], b.hands[0], share), mix(a.hands[1], b.hands[1], share)},
            slerp(Quat{1.0, 0.0, 0.0, 0.0}, Quat{a.shaft, b.shaft}, share) * a.shaft,
            slerp(Quat{1.0, 0.0, 0.0, 0.0}, Quat{a.shaft, b.shaft}, share) * a.face,
            normalize(mix(a.gaze, b.gaze, share)),
            glm::mix(a.elbows_out, b.elbows_out, share)};
}

BodyPart turned_part(Vec3 position, Vec3 top, double angle) {
    return {position, angleAxis(angle, top) * square_to(to_ball, top), top};
}

/// The shoulder or the hip of a `side`, 0 or 1.
Vec3 socket_of(const BodyPart& part, std::size_t side, double half_width) {
    return part.position + (side == 0 ? half_width : -half_width) * cross(part.top, part.front);
}

std::array<BodyPart, 2> feet_of(const Address& address, double heel) {
    BodyPart trail = address.feet[1];
    const Quat roll =
        angleAxis(0.9 * heel, up) * angleAxis(heel, normalize(cross(trail.top, trail.front)));
    trail.front = roll * trail.front;
    trail.top = roll * trail.top;
    return {address.feet[0], trail};
}

BodyPart pelvis_of(const Effectors& body) {
    return turned_part(body.pelvis, normalize(up + normalize(body.chest - body.pelvis)), body.hips);
}

BodyPart chest_of(const Effectors& body) {
    return turned_part(body.chest, normalize(body.chest - body.pelvis), body.shoulders);
}

/// Gives the spine its length, and lets the body down until both feet reach the ground.
void settle(Effectors& body, const Address& address) {
    body.pelvis = body.chest + bone::spine * normalize(body.pelvis - body.chest);
    const std::array<BodyPart, 2> feet = feet_of(address, body.heel);
    double drop = 0.0;
    for (std::size_t side = 0; side < 2; ++side) {
        const Vec3 leg = socket_of(pelvis_of(body), side, bone::half_hips) - ankle_of(feet[side]);
        const double aside = length(plan(leg));
        drop =
            std::max(drop, leg.y - std::sqrt(std::max(leg_reach * leg_reach - aside * aside, 0.0)));
    }
    for (Vec3* point : {&body.pelvis, &body.chest, &body.hands.front(), &body.hands.back()}) {
        point->y -= drop;
    }
}

/// Standing tall, `share` of the way from the trail foot to the lead.
Vec3 pelvis_over_feet(const Address& address, double share) {
    return mix(ankle_of(address.feet[1]), ankle_of(address.feet[0]), share) +
           Vec3{0.03, 0.855, 0.0};
}

Effectors swinging(const Address& address, const SwingPosition& position) {
    const SwingKey key = key_at(address.kind, position);
    const Vec3 tall = pelvis_over_feet(address, 0.85);
    const Vec3 driven = address.pelvis + key.drive * (0.11 * to_target + 0.03 * to_ball);
    Effectors body{.pelvis = mix(driven, tall, key.upright),
                   .chest = mix(address.chest, tall + Vec3{0.09, 0.46, 0.04}, key.upright),
                   .hips = key.hips * degree,
                   .shoulders = key.shoulders * degree,
                   .heel = 62.0 * degree * glm::smoothstep(15.0, 90.0, key.hips)};
    settle(body, address);

    // Each lever leaves the address on its own line, and joins the plane as it rises.
    const Vec3 down = normalize(address.face - address.chest);
    const Vec3 on = square_to(address.line, down);
    const auto lever = [&](Vec3 at_address, double angle) {
        const double low = 1.0 - glm::smoothstep(0.0, 125.0, std::abs(angle));
        return normalize(std::cos(angle * degree) * down + std::sin(angle * degree) * on +
                         low * (normalize(at_address) - down));
    };
    const double club_angle = key.arms + key.wrists;
    const Vec3 arms = lever(address.hands - address.chest, key.arms);
    body.shaft = lever(address.face - address.hands, club_angle);
    body.face = std::cos(club_angle * degree) * on - std::sin(club_angle * degree) * down;

    // The hands are as far out as the straighter arm lets them be, and fold in at the finish.
    double out = distance(address.chest, address.hands) *
                 (1.0 - 0.3 * glm::smoothstep(70.0, 160.0, key.arms));
    const std::array grips{-half_grip * body.shaft, half_grip * body.shaft};
    for (std::size_t side = 0; side < 2; ++side) {
        const Vec3 shoulder =
            socket_of(chest_of(body), side, bone::half_shoulders) - body.chest - grips[side];
        const double along = dot(shoulder, arms);
        out = std::min(out, along + std::sqrt(arm_reach * arm_reach - dot(shoulder, shoulder) +
                                              along * along));
    }
    body.hands = {body.chest + out * arms + grips[0], body.chest + out * arms + grips[1]};
    body.gaze = normalize(mix(normalize(to_ball - 0.9 * up), to_target + 0.1 * to_ball,
                              glm::smoothstep(1.3, 1.95, position.through)));
    return body;
}

Effectors reacting(const Address& address, Reaction reaction, double seconds) {
    const double turn = 40.0 * degree;
    const Vec3 front = angleAxis(turn, up) * to_ball;
    const Vec3 lead = cross(up, front);
    // Twice or three times, and then at rest.
    const double beat = std::sin(9.0 * seconds) * (1.0 - glm::smoothstep(1.6, 2.6, seconds));
    const double sink = reaction == Reaction::hand_to_head ? 0.07
                        : reaction >= Reaction::fist_pump  ? 0.04 + 0.035 * beat
                                                           : 0.0;
    const double lean = reaction == Reaction::slump          ? 0.13
                        : reaction == Reaction::hand_to_head ? -0.06
                                                             : 0.01;
    Effectors body{.pelvis = pelvis_over_feet(address, 0.55) - sink * up,
                   .hips = 0.6 * turn,
                   .shoulders = turn,
                   .gaze = front};
    body.chest = body.pelvis + bone::spine * normalize(0.47 * up + lean * front);
    const auto at = [&](double ahead, double aside, double over) {
        return body.chest + ahead * front + aside * lead + over * up;
    };
    body.hands[0] = at(0.14, 0.27, -0.56);
    const double club = distance(address.hands, address.face);
    const double fall =
        std::clamp((body.hands[0].y - address.feet[0].position.y - 0.06) / club, 0.0, 0.95);
    body.shaft = std::sqrt(1.0 - fall * fall) * normalize(front + 0.5 * lead) - fall * up;
    switch (reaction) {
        case Reaction::slump:
            body.hands[1] = at(-0.08, -0.2, -0.36);
            body.gaze = normalize(front - 1.1 * up + 0.2 * beat * lead);
            body.elbows_out = 2.0;
            break;
        case Reaction::hand_to_head:
            body.hands[1] = at(0.03, -0.08, 0.35);
            body.gaze = normalize(front + 0.45 * up);
            body.elbows_out = 2.0;
            break;
        case Reaction::fist_pump:
            body.hands[1] = at(0.27, -0.22, 0.08 - 0.15 * beat);
            break;
        case Reaction::arms_up:
            body.hands = {at(0.1, 0.36, 0.55 - 0.05 * beat), at(0.1, -0.36, 0.55 - 0.05 * beat)};
            body.shaft = normalize(up + 0.35 * lead + 0.2 * front);
            body.gaze = normalize(front + 0.35 * up);
            body.elbows_out = 1.2;
            break;
        default:
            body.hands[1] = at(0.2, -0.36 + 0.04 * beat, 0.2);
    }
    return body;
}

Skeleton solved(Effectors body, const Address& address) {
    settle(body, address);
    Skeleton bones{
        .pelvis = pelvis_of(body), .chest = chest_of(body), .feet = feet_of(address, body.heel)};
    const Vec3 crown = square_to(bones.chest.top + up, body.gaze);
    bones.head = {body.chest + bone::neck * normalize(2.0 * bones.chest.top + crown), body.gaze,
                  crown};
    for (std::size_t side = 0; side < 2; ++side) {
        const Vec3 shoulder = socket_of(bones.chest, side, bone::half_shoulders);
        const Vec3 outwards = normalize(shoulder - body.chest);
        const double raised =
            glm::smoothstep(-0.2, 0.3, dot(body.hands[side] - shoulder, bones.chest.top));
        bones.arms[side] = two_bone_limb(
            shoulder, body.hands[side], bone::upper_arm, bone::forearm,
            body.elbows_out * outwards - bones.chest.top + (raised - 0.4) * bones.chest.front);
        bones.legs[side] = two_bone_limb(
            socket_of(bones.pelvis, side, bone::half_hips), ankle_of(bones.feet[side]), bone::thigh,
            bone::shin,
            normalize(at_height(plan(bones.feet[side].front), 0.0)) + 0.7 * bones.pelvis.front);
    }

    const Vec3 hands = bones.arms[0].end + half_grip * body.shaft;
    const Vec3 front = square_to(body.face, body.shaft);
    // The sole lies level at address.
    const double slope = -normalize(address.face - address.hands).y;
    const Vec3 across = cross(body.shaft, front);
    bones.butt = hands - grip_overhang * body.shaft;
    bones.club_toe = std::sqrt(1.0 - slope * slope) * body.shaft + slope * across;
    bones.club_head = {hands + distance(address.hands, address.face) * body.shaft, front,
                       cross(bones.club_toe, front)};
    return bones;
}

}  // namespace

Skeleton pose_of(const Address& address, const SwingPosition& position) {
    Effectors body = swinging(address, position);
    if (position.reaction != Reaction::none) {
        const double share = glm::smoothstep(0.0, 0.55, position.reacting);
        body = blend(body, reacting(address, position.reaction, position.reacting), share);
        // The hands go round the front of the body, and not through it.
        for (Vec3& hand : body.hands) {
            hand += share * (1.0 - share) * chest_of(body).front;
        }
    }
    return transformed(solved(body, address), address.world_from_stance);
}

}  // namespace lipout
