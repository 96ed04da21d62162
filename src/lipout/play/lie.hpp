#pragma once

#include <lipout/physics/world.hpp>

#include <optional>

namespace lipout {

/// A ball at rest, and the ground under it.
struct Lie {
    Vec3 position{};  ///< Of the ball's centre.
    Vec3 normal = up;
    SurfaceId surface = SurfaceId::fairway;

    bool operator==(const Lie&) const = default;
};

/// A ball set on the floor nearest above or below `point`, neither floating nor buried.
[[nodiscard]] std::optional<Lie> lie_near(const World& world, Vec3 point);

/// A ball set on the highest floor at a point of the plan.
[[nodiscard]] std::optional<Lie> lie_on_top(const World& world, Vec2 point);

/// Whether a ball may be put here: dry, in bounds, clear of the cups, and level enough to stay.
[[nodiscard]] bool is_playable(const World& world, const Lie& lie);

/// The playable lie nearest to `point`, on the same spot if it can be. Empty if none is found.
[[nodiscard]] std::optional<Lie> playable_lie_near(const World& world, Vec3 point);

/// The playable lie nearest to `point` that has room for a stance and is no nearer to `cup`.
[[nodiscard]] std::optional<Lie> drop_near(const World& world, Vec3 point, Vec3 cup);

/// The world as a stroke from `lie` meets it: the flagsticks are in, unless it is on the green.
[[nodiscard]] World with_flagsticks_for(const World& world, const Lie& lie);

/// Whether the surface is one to putt on.
[[nodiscard]] constexpr bool is_putting_surface(SurfaceId surface) {
    return surface == SurfaceId::green || surface == SurfaceId::carpet;
}

}  // namespace lipout
