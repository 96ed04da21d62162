#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/core/vec.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace lipout {

class Bvh;

/// A motion that repeats: a turn about an axis, a slide to and fro, or both.
struct Movement {
    Vec3 pivot{};  ///< A point on the axis.
    Vec3 axis{};   ///< It turns once a cycle about this, by the right-hand rule; zero for no turn.
    Vec3 slide{};  ///< It is moved by this times the sine of the cycle's angle.
    double period = 6.0;  ///< Seconds a cycle, never 0; a negative one runs backwards.
    double phase = 0.0;   ///< The share of a cycle that has passed at time 0.

    bool operator==(const Movement&) const = default;
};

/// Takes a point from where it was built to where it is at `time`, on the clock of `Ball::time`.
[[nodiscard]] Mat4 pose_at(const Movement& movement, double time);

/// The point of a mover that is nearest to a ball.
struct MoverPoint {
    Vec3 position{};
    Vec3 velocity{};
    SurfaceId surface = SurfaceId::wood;
};

/// A solid whose place is a function of time: a windmill's sails, a gate, a turntable. Nothing
/// slows it. It may pass through fixed triangles, and a turntable may lie flush with the floor.
class Mover {
public:
    /// The triangles are given where they are at the start of a cycle, as for a `World`.
    Mover(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices,
          std::span<const SurfaceId> surfaces, const Movement& movement);

    [[nodiscard]] const Movement& movement() const { return movement_; }

    /// Holds it through the whole of its cycle.
    [[nodiscard]] const Box3& range() const { return range_; }

    /// No point of it is faster, in metres per second.
    [[nodiscard]] double top_speed() const { return top_speed_; }

    /// Its nearest point to `point` at `time`, if there is one within `reach`.
    [[nodiscard]] std::optional<MoverPoint> nearest(Vec3 point, double time, double reach) const;

    /// How far `point` is from the box that moves with it; 0 inside.
    [[nodiscard]] double distance_to_box(Vec3 point, double time) const;

    /// Whether it lies on all sides of `point`.
    [[nodiscard]] bool encloses(Vec3 point, double time) const;

private:
    std::shared_ptr<const Bvh> bvh_;
    Movement movement_;
    Box3 range_;
    double top_speed_ = 0.0;
};

}  // namespace lipout
