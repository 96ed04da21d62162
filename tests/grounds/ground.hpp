#pragma once

#include <lipout/core/rng.hpp>
#include <lipout/core/surface_id.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/physics/world.hpp>

#include <cstdint>
#include <functional>
#include <vector>

// The scenes that the physics is tested and measured on.

namespace lipout {

/// Bare triangles, from which a test makes a `World` and a benchmark makes each engine's own.
struct TestGround {
    std::vector<Vec3f> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<SurfaceId> surfaces;

    [[nodiscard]] std::size_t triangle_count() const { return surfaces.size(); }
    [[nodiscard]] Vec3 corner(std::size_t triangle, std::size_t which) const {
        return vertices[indices[3 * triangle + which]];
    }
    [[nodiscard]] World world() const { return {vertices, indices, surfaces}; }

    void add_triangle(Vec3 a, Vec3 b, Vec3 c, SurfaceId surface);
    void add_quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, SurfaceId surface);

    /// An upright sheet with no thickness, from `low` to `high` metres above y = 0.
    void add_wall(Vec2 from, Vec2 to, double low, double high, SurfaceId surface = SurfaceId::wood);
    void add_box(const Box3& box, SurfaceId surface = SurfaceId::wood);

    /// A wall of `sides` flat pieces round the origin, with its corners `radius` from it.
    void add_ring(double radius, int sides, double height);

    [[nodiscard]] Mover mover(const Movement& movement) const {
        return {vertices, indices, surfaces, movement};
    }
};

/// A square round the origin, `size` metres and `cells` cells across, with two triangles a cell.
[[nodiscard]] TestGround grid_ground(double size, int cells, SurfaceId surface,
                                     const std::function<double(Vec2)>& height);

[[nodiscard]] TestGround level_ground(double size, int cells, SurfaceId surface);

/// Falls towards -Z by `slope` metres a metre.
[[nodiscard]] TestGround sloping_ground(double size, double slope, SurfaceId surface);

/// Fairway over swells of several lengths, up to about 5 m high and 15% steep. The shape does not
/// depend on `cells`, and has the same bits on every platform.
[[nodiscard]] TestGround rolling_ground(double size, int cells);

[[nodiscard]] TestGround moved(TestGround ground, Vec3 offset);

/// Of unit length, with every direction as likely.
[[nodiscard]] Vec3 random_direction(Rng& rng);

[[nodiscard]] Vec3 random_point(Rng& rng, const Box3& box);

/// A ball that rolls without slipping over level ground.
[[nodiscard]] Ball rolling_ball(Vec3 position, Vec3 velocity);

/// Anything from a wedge to a drive, hit from within 100 m of the origin and towards or past it.
/// It has the same bits on every platform.
[[nodiscard]] Ball random_full_shot(const World& world, Rng& rng);

}  // namespace lipout
