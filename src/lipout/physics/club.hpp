#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/physics/ball.hpp>

namespace lipout {

struct ClubHead {
    double mass = 0.27;         ///< Kilograms.
    double restitution = 0.7;   ///< Along the normal of the face.
    double grip = 0.35;         ///< Share of the face's sliding speed that the ball takes up.
    double inertia = 2.6e-4;    ///< kg m², against the twist of an off-centre hit.
    double gear_depth = 0.006;  ///< Metres from the face back to the centre of mass.
    double bulge = 0.0;         ///< Curvature of the face, 1/m.
};

/// Typical heads. Restitution and grip are set so that the tour's average club speeds and angles of
/// attack give its average launches; the rest are usual sizes.
namespace head {
inline constexpr ClubHead driver{0.2, 0.86, 0.225, 5e-4, 0.035, 3.3};
inline constexpr ClubHead wood{0.215, 0.84, 0.26, 3e-4, 0.028, 3.3};
inline constexpr ClubHead hybrid{0.235, 0.79, 0.3, 2.8e-4, 0.018, 2.0};
inline constexpr ClubHead iron{};
inline constexpr ClubHead wedge{0.3, 0.72, 0.34, 2.8e-4, 0.003, 0.0};
inline constexpr ClubHead putter{0.35, 0.8, 0.2, 5e-4, 0.01, 0.0};
}  // namespace head

/// How the head meets the ball, as a launch monitor reports it. Angles are in radians.
struct Delivery {
    double speed = 0.0;   ///< Of the head, metres per second.
    double attack = 0.0;  ///< Of its motion, above the level.
    double path = 0.0;    ///< Of its motion, right of -Z.
    double loft = 0.0;    ///< Of the face's normal at impact, above the level.
    double face = 0.0;    ///< Of that normal, right of -Z.

    /// Metres right of and above the sweet spot. Right is a right-handed club's toe.
    Vec2 miss{};

    bool operator==(const Delivery&) const = default;
};

/// The launch that an oblique impact gives. The ball starts near the face's normal, spins about the
/// normal of the plane that holds that and the path, and gains less speed the more the two differ.
/// A miss twists the head, which costs speed and spins the ball like a gear. Grass or sand in the
/// `lie` slows the head and lessens its grip. A face that does not move towards the ball gives
/// none.
[[nodiscard]] Launch club_impact(const ClubHead& head, const Delivery& delivery,
                                 SurfaceId lie = SurfaceId::tee);

/// The square, centred delivery that gives `launch` from a clean lie, if it has no tilt and no more
/// spin than friction allows. Vary the result to shape or spoil a stock shot.
[[nodiscard]] Delivery delivery_for(const ClubHead& head, const Launch& launch);

}  // namespace lipout
