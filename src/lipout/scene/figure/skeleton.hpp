#pragma once

#include <lipout/core/vec.hpp>

#include <array>

// The golfer's bones, and the inverse kinematics that lay them out. Of each pair, the first is on
// the lead side, which is nearer the target at address.

namespace lipout {

/// Metres, of a person 1.8 m tall (the proportions of Drillis and Contini 1966, rounded).
namespace bone {
inline constexpr double thigh = 0.44;
inline constexpr double shin = 0.43;
inline constexpr double ankle = 0.085;  ///< Over the sole.
inline constexpr double toe = 0.19;     ///< Ahead of the ankle.
inline constexpr double half_hips = 0.09;
inline constexpr double spine = 0.47;  ///< From between the hips to between the shoulders.
inline constexpr double half_shoulders = 0.17;
inline constexpr double neck = 0.22;  ///< To the middle of the head.
inline constexpr double upper_arm = 0.31;
inline constexpr double forearm = 0.34;  ///< To the middle of the fist.
}  // namespace bone

struct Limb {
    Vec3 root{};   ///< The shoulder or the hip.
    Vec3 joint{};  ///< The elbow or the knee.
    Vec3 end{};    ///< The fist or the ankle.
};

/// A part that turns as one. Its axes are of unit length and square to each other.
struct BodyPart {
    Vec3 position{};
    Vec3 front{1.0, 0.0, 0.0};
    Vec3 top = up;
};

struct Skeleton {
    BodyPart pelvis;
    BodyPart chest;  ///< Between the shoulders.
    BodyPart head;
    std::array<Limb, 2> arms;
    std::array<Limb, 2> legs;
    std::array<BodyPart, 2> feet;  ///< At the toe, on the sole.
    Vec3 butt{};                   ///< Of the club.
    BodyPart club_head;  ///< At the middle of the face, which looks to `front`, less its loft.
    Vec3 club_toe{};     ///< The way from the heel to the toe, of unit length.
};

/// Two bones from `root` towards `goal`, bent towards `pole`. They end short of a goal that is out
/// of reach, and never fold flat.
[[nodiscard]] Limb two_bone_limb(Vec3 root, Vec3 goal, double first, double second, Vec3 pole);

/// What is left of `vector` square to a unit `axis`, at unit length.
[[nodiscard]] Vec3 square_to(Vec3 vector, Vec3 axis);

/// Under a map that keeps lengths, which may be a mirror.
[[nodiscard]] Skeleton transformed(Skeleton skeleton, const Mat4& matrix);

/// Whether the body, with `margin` metres more all round, stands between two points.
[[nodiscard]] bool blocks_sight(const Skeleton& skeleton, Vec3 eye, Vec3 point,
                                double margin = 0.0);

}  // namespace lipout
