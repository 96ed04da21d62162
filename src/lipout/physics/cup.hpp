#pragma once

#include <lipout/collision/triangle.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/physics/contact.hpp>

#include <optional>
#include <vector>

namespace lipout {

inline constexpr double cup_radius = 0.108 / 2.0;         ///< Metres.
inline constexpr double cup_depth = 0.1016;               ///< Metres below the lowest of the rim.
inline constexpr double flagstick_radius = 0.0127 / 2.0;  ///< Metres.
inline constexpr double flagstick_height = 2.13;          ///< Metres above the ground.

/// The cut edge of the turf gives way, so nothing rebounds from it. The cup then holds a centred
/// ball up to 1.63 m/s, as Holmes (1991) found.
inline constexpr Surface cup_rim{.restitution = 0.0, .friction = 0.4};

/// An upright round hole, cut through whatever ground lies there. The mesh needs no hole in it.
struct Cup {
    Vec3 centre{};  ///< On the ground; `World::with_cups` moves it to the nearest floor.
    bool flagstick = false;

    bool operator==(const Cup&) const = default;
};

/// A cup as the ball meets it. Its rim is wherever its wall cuts the triangles.
class CupShape {
public:
    /// `normal` and `surface` are those of the ground at the cup's centre.
    CupShape(const Cup& cup, Vec3 normal, SurfaceId surface);

    [[nodiscard]] Vec3 centre() const { return cup_.centre; }

    /// Holds the hole and the flagstick.
    [[nodiscard]] const Box3& bounds() const { return bounds_; }

    /// Whether a ball centred at `point` is in the hole, below the rim.
    [[nodiscard]] bool holds(Vec3 point) const;

    [[nodiscard]] bool is_on_rim(Vec3 point) const {
        return length(from_axis(point)) < cup_radius + touching_gap;
    }

    /// Whether `triangle` is a floor whose plane passes through the hole. Walls are never cut.
    [[nodiscard]] bool cuts(const Triangle& triangle) const;

    /// The point nearest to `point` of what the hole leaves of `triangle`, if it leaves any.
    [[nodiscard]] std::optional<Vec3> closest_point_left(const Triangle& triangle,
                                                         Vec3 point) const;

    /// Adds the wall, the floor and the flagstick as a ball at `centre` sees them, however far.
    void add_contacts(Vec3 centre, std::vector<Contact>& contacts) const;

private:
    [[nodiscard]] Vec2 from_axis(Vec3 point) const { return plan(point - cup_.centre); }

    Cup cup_;
    Vec2 slope_;  ///< Rise of the ground per metre east and per metre south.
    SurfaceId surface_;
    double floor_height_;
    double rim_top_;
    Box3 bounds_;
};

}  // namespace lipout
