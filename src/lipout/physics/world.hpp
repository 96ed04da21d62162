#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/physics/cup.hpp>
#include <lipout/physics/mover.hpp>
#include <lipout/physics/surface.hpp>
#include <lipout/physics/trees.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lipout {

class Bvh;

struct GroundPoint {
    Vec3 position{};
    Vec3 normal = up;  ///< Of unit length. Upwards, or against the ray for `World::raycast`.
    SurfaceId surface = SurfaceId::fairway;
};

/// Everything that a ball can touch. It never changes, copies share its triangles, and any number
/// of threads may use it at once.
///
/// Triangles have two sides. A ball that touches `SurfaceId::water` ends there, and one that can
/// no longer reach any triangle is out.
class World {
public:
    /// An endless level plane at y = 0.
    explicit World(SurfaceId surface = SurfaceId::fairway);

    /// Three `indices` and one of `surfaces` make a triangle. Triangles with no area are left out.
    /// Vertices must be finite and indices in range. `threads` 0 builds on every core.
    World(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices,
          std::span<const SurfaceId> surfaces, int threads = 0);

    /// These cups in place of the present ones. A cup with no ground above or below it is left out.
    [[nodiscard]] World with_cups(std::span<const Cup> cups) const;
    [[nodiscard]] World with_cup(const Cup& cup) const { return with_cups({&cup, 1}); }
    [[nodiscard]] World with_turf(const Turf& turf) const;

    /// With a material of one's own for one surface, until the next `with_turf`.
    [[nodiscard]] World with_surface(SurfaceId id, const Surface& surface) const;

    /// These in place of the present ones. The queries below see neither, nor does the basic model
    /// feel foliage or movers. A shot goes on while a mover is still to reach the ball.
    [[nodiscard]] World with_trees(std::span<const SolidTree> trees) const;
    [[nodiscard]] World with_movers(std::vector<Mover> movers) const;

    /// `is_beyond` says where else than on `SurfaceId::out_of_bounds` a ball that ends on a surface
    /// is out, as in a lake outside the course. Any number of threads may call it at once.
    using Boundary = std::function<bool(Vec2 point, SurfaceId surface)>;
    [[nodiscard]] World with_boundary(Boundary is_beyond) const;
    [[nodiscard]] bool is_out_of_bounds(Vec3 point, SurfaceId surface) const;

    [[nodiscard]] std::span<const Mover> movers() const { return movers_; }

    /// Seconds that the slowest mover takes to come round again; 0 with none.
    [[nodiscard]] double longest_period() const;
    [[nodiscard]] std::span<const Cup> cups() const { return cups_; }
    [[nodiscard]] const Turf& turf() const { return turf_; }

    /// Of the triangles; the endless plane gives a flat box 2,000 km across.
    [[nodiscard]] Box3 bounds() const;
    [[nodiscard]] std::size_t triangle_count() const;

    /// The first triangle on the way from `from` to `to`. Like the queries below, it ignores cups.
    [[nodiscard]] std::optional<GroundPoint> raycast(Vec3 from, Vec3 to) const;

    /// The highest triangle at a point of the plan.
    [[nodiscard]] std::optional<GroundPoint> ground_at(Vec2 point) const;

    /// The first triangle straight under `point`, or within a millimetre over it.
    [[nodiscard]] std::optional<GroundPoint> ground_below(Vec3 point) const;

    /// The nearest triangle straight under or over `point`: the floor that a point belongs to.
    [[nodiscard]] std::optional<GroundPoint> ground_near(Vec3 point) const;

    /// The centre of a ball lowered from the sky at a point of the plan until it touches.
    [[nodiscard]] std::optional<Vec3> ball_position_at(Vec2 point) const;

    /// The centre of a ball that is set on `ground_near(point)`, under a bridge or a tree as well.
    [[nodiscard]] std::optional<Vec3> ball_position_near(Vec3 point) const;

    /// Whether a ball stays where it is put on such a slope and surface. Water holds none.
    [[nodiscard]] bool holds_ball(const GroundPoint& ground) const;

    /// The triangles, each tagged with its `SurfaceId`.
    [[nodiscard]] const Bvh& bvh() const { return *bvh_; }
    [[nodiscard]] const Forest* forest() const { return forest_.get(); }  ///< Null with no trees.
    [[nodiscard]] std::span<const CupShape> cup_shapes() const { return cup_shapes_; }
    [[nodiscard]] const Surface& surface(SurfaceId id) const {
        return surfaces_[static_cast<std::size_t>(id)];
    }

private:
    std::shared_ptr<const Bvh> bvh_;
    std::shared_ptr<const Forest> forest_;
    std::shared_ptr<const Boundary> boundary_;
    std::vector<Mover> movers_;
    std::vector<Cup> cups_;
    std::vector<CupShape> cup_shapes_;
    Turf turf_;
    std::array<Surface, surface_count> surfaces_ = surface_table(turf_);
    bool endless_ = false;
};

}  // namespace lipout
