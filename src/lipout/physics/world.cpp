#include <lipout/physics/world.hpp>

#include <lipout/collision/sweep.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/physics/rolling.hpp>
#include <lipout/physics/tagged_tree.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

constexpr float plane_reach = 1e6F;

// One triangle, so that the plane has no seam and is its own mirror image.
constexpr std::array<Vec3f, 3> plane_corners{Vec3f{-4 * plane_reach, 0, 2 * plane_reach},
                                             Vec3f{4 * plane_reach, 0, 2 * plane_reach},
                                             Vec3f{0, 0, -4 * plane_reach}};
constexpr std::array<std::uint32_t, 3> plane_indices{0, 1, 2};

/// The centre of a ball let down from `from` by at most `drop`, until it touches.
std::optional<Vec3> lower_ball(const Bvh& bvh, Vec3 from, double drop) {
    const auto hit = sweep(bvh, {from, ball_radius}, -up * drop);
    if (!hit) {
        return std::nullopt;
    }
    return at_height(plan(from), hit->point.y + hit->normal.y * ball_radius);
}

}  // namespace

World::World(SurfaceId surface)
    : bvh_(tagged_tree(plane_corners, plane_indices, {&surface, 1}, 1)), endless_(true) {}

World::World(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices,
             std::span<const SurfaceId> surfaces, int threads)
    : bvh_(tagged_tree(vertices, indices, surfaces, threads)) {}

World World::with_cups(std::span<const Cup> cups) const {
    World world = *this;
    world.cups_.clear();
    world.cup_shapes_.clear();
    for (Cup cup : cups) {
        if (const auto ground = ground_near(cup.centre)) {
            cup.centre.y = ground->position.y;
            world.cups_.push_back(cup);
            world.cup_shapes_.emplace_back(cup, ground->normal, ground->surface);
        }
    }
    return world;
}

World World::with_surface(SurfaceId id, const Surface& surface) const {
    World world = *this;
    world.surfaces_[static_cast<std::size_t>(id)] = surface;
    return world;
}

World World::with_turf(const Turf& turf) const {
    World world = *this;
    world.turf_ = turf;
    world.surfaces_ = surface_table(turf);
    return world;
}

World World::with_trees(std::span<const SolidTree> trees) const {
    World world = *this;
    world.forest_ = trees.empty() ? nullptr : std::make_shared<const Forest>(trees);
    return world;
}

World World::with_movers(std::vector<Mover> movers) const {
    World world = *this;
    world.movers_ = std::move(movers);
    return world;
}

World World::with_boundary(Boundary is_beyond) const {
    World world = *this;
    world.boundary_ = is_beyond ? std::make_shared<const Boundary>(std::move(is_beyond)) : nullptr;
    return world;
}

bool World::is_out_of_bounds(Vec3 point, SurfaceId surface) const {
    return surface == SurfaceId::out_of_bounds || (boundary_ && (*boundary_)(plan(point), surface));
}

Box3 World::bounds() const {
    const Vec3 corner{plane_reach, 0.0, plane_reach};
    return endless_ ? Box3{Vec3{} - corner, corner} : bvh_->bounds();
}

std::size_t World::triangle_count() const {
    return bvh_->triangle_count();
}

std::optional<GroundPoint> World::raycast(Vec3 from, Vec3 to) const {
    const auto hit = lipout::raycast(*bvh_, from, to - from);
    if (!hit) {
        return std::nullopt;
    }
    return GroundPoint{hit->point, hit->normal, static_cast<SurfaceId>(hit->tag)};
}

double World::longest_period() const {
    double longest = 0.0;
    for (const Mover& mover : movers_) {
        longest = std::max(longest, std::abs(mover.movement().period));
    }
    return longest;
}

std::optional<GroundPoint> World::ground_at(Vec2 point) const {
    return ground_below(at_height(point, never));
}

std::optional<GroundPoint> World::ground_below(Vec3 point) const {
    const Box3& box = bvh_->bounds();
    const double top = std::min(point.y + 1e-3, box.high.y + 1.0);
    if (top < box.low.y) {
        return std::nullopt;
    }
    return raycast(at_height(plan(point), top), at_height(plan(point), box.low.y - 1.0));
}

std::optional<GroundPoint> World::ground_near(Vec3 point) const {
    const auto below = ground_below(point);
    const Box3& box = bvh_->bounds();
    const double top = below ? 2.0 * point.y - below->position.y : box.high.y + 1.0;
    if (top <= point.y || point.y > box.high.y) {
        return below;
    }
    auto above = raycast(point, at_height(plan(point), top));
    if (!above) {
        return below;
    }
    above->normal = -above->normal;
    return above;
}

std::optional<Vec3> World::ball_position_at(Vec2 point) const {
    const Box3& box = bvh_->bounds();
    if (box.empty()) {
        return std::nullopt;
    }
    return lower_ball(*bvh_, at_height(point, box.high.y + 1.0), box.size().y + 2.0);
}

std::optional<Vec3> World::ball_position_near(Vec3 point) const {
    const auto ground = ground_near(point);
    if (!ground) {
        return std::nullopt;
    }
    // From a radius above where the face alone would hold it, in case it lies in a crease.
    const double height = ball_radius / std::max(ground->normal.y, 0.1) + ball_radius;
    const Vec3 from = at_height(plan(point), ground->position.y + height);
    return lower_ball(*bvh_, from, height).value_or(from);
}

bool World::holds_ball(const GroundPoint& ground) const {
    return ground.surface != SurfaceId::water &&
           stays_on_slope(ground.normal, surface(ground.surface));
}

}  // namespace lipout
