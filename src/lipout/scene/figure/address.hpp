#pragma once

#include <lipout/physics/world.hpp>
#include <lipout/play/swing.hpp>
#include <lipout/scene/figure/skeleton.hpp>

#include <array>
#include <optional>

namespace lipout {

/// A golfer set up to a ball. Places are in the stance's own space, which is always a
/// right-hander's: the ball's centre is the origin, the golfer faces +X and the target is at -Z.
struct Address {
    Mat4 world_from_stance{1.0};  ///< A mirror, for a left-hander.
    Club club = Club::driver;
    SwingKind kind = SwingKind::full;
    std::array<BodyPart, 2> feet;  ///< As in `Skeleton`.
    Vec3 pelvis{};
    Vec3 chest{};
    Vec3 hands{};  ///< Between the two.
    Vec3 face{};   ///< Of the club, against the back of the ball.
    Vec3 line{};   ///< Towards the target along the ground, of unit length.
};

/// From the middle of the hands to the butt of the club, metres.
inline constexpr double grip_overhang = 0.1;

/// For the club, kind and aim of a `swing`. Nothing where nobody could stand and reach the ball: at
/// the edge of the terrain, or by a drop or a high wall.
[[nodiscard]] std::optional<Address> address_ball(const World& world, Vec3 ball, const Swing& swing,
                                                  bool left_handed);

/// Between the golfer's feet, in the world.
[[nodiscard]] inline Vec3 feet_of(const Address& address) {
    return address.world_from_stance *
           Vec4{(address.feet[0].position + address.feet[1].position) / 2.0, 1.0};
}

[[nodiscard]] inline Vec3 ankle_of(const BodyPart& foot) {
    return foot.position - bone::toe * foot.front + bone::ankle * foot.top;
}

}  // namespace lipout
