#include <lipout/physics/mover.hpp>

#include <lipout/collision/sweep.hpp>
#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/tagged_tree.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

/// The cosine and sine of `turns` whole circles, to 1e-13 and with the same bits everywhere:
/// Taylor series for an eighth of the angle, doubled three times.
Vec2 point_on_circle(double turns) {
    const double angle = (turns - std::floor(turns + 0.5)) * (pi / 4.0);
    const double square = angle * angle;
    Vec2 point{1.0, 1.0};
    for (int order = 12; order > 0; order -= 2) {
        point.x = 1.0 - point.x * square * (1.0 / (order * (order - 1)));
        point.y = 1.0 - point.y * square * (1.0 / (order * (order + 1)));
    }
    point.y *= angle;
    for (int doubling = 0; doubling < 3; ++doubling) {
        point = {point.x * point.x - point.y * point.y, 2.0 * point.x * point.y};
    }
    return point;
}

/// A `Movement` at one moment.
class Placement {
public:
    Placement(const Movement& movement, double time)
        : movement_(movement),
          circle_(point_on_circle(movement.phase + time / movement.period)),
          axis_(movement.axis == Vec3{} ? Vec3{} : normalize(movement.axis)),
          pivot_(movement.pivot + movement.slide * circle_.y) {}

    /// By Rodrigues' formula; `sense` is 1 for forwards and -1 for back.
    [[nodiscard]] Vec3 turned(Vec3 arm, double sense = 1.0) const {
        const Vec3 sideways = cross(axis_, arm);
        return arm + sideways * (sense * circle_.y) + cross(axis_, sideways) * (1.0 - circle_.x);
    }
    [[nodiscard]] Vec3 to_world(Vec3 built) const {
        return pivot_ + turned(built - movement_.pivot);
    }
    [[nodiscard]] Vec3 to_built(Vec3 point) const {
        return movement_.pivot + turned(point - pivot_, -1.0);
    }
    [[nodiscard]] Vec3 velocity_at(Vec3 point) const {
        return (cross(axis_, point - pivot_) + movement_.slide * circle_.x) *
               (2.0 * pi / movement_.period);
    }

private:
    const Movement& movement_;
    Vec2 circle_;
    Vec3 axis_;
    Vec3 pivot_;
};

}  // namespace

Mat4 pose_at(const Movement& movement, double time) {
    const Placement placement(movement, time);
    return {Vec4{placement.turned({1, 0, 0}), 0.0}, Vec4{placement.turned({0, 1, 0}), 0.0},
            Vec4{placement.turned({0, 0, 1}), 0.0}, Vec4{placement.to_world({}), 1.0}};
}

Mover::Mover(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices,
             std::span<const SurfaceId> surfaces, const Movement& movement)
    : bvh_(tagged_tree(vertices, indices, surfaces, 1)), movement_(movement) {
    LIPOUT_ASSERT(movement.period != 0.0);
    const Vec3 axis = movement.axis == Vec3{} ? Vec3{} : normalize(movement.axis);
    const Vec3 circle_extent = sqrt(max(1.0 - axis * axis, 0.0));
    double longest_arm = 0.0;
    for (const Vec3 vertex : vertices) {
        const Vec3 arm = -cross(axis, cross(axis, vertex - movement.pivot));
        const Vec3 extent = circle_extent * length(arm) + abs(movement.slide);
        range_.add(vertex - arm - extent);
        range_.add(vertex - arm + extent);
        longest_arm = std::max(longest_arm, length(arm));
    }
    top_speed_ = (longest_arm + length(movement.slide)) * 2.0 * pi / std::abs(movement.period);
}

std::optional<MoverPoint> Mover::nearest(Vec3 point, double time, double reach) const {
    const Placement placement(movement_, time);
    const Vec3 built = placement.to_built(point);
    std::optional<MoverPoint> found;
    double least = reach * reach;
    std::uint32_t least_index = 0;
    bvh_->for_each_near({built, built, reach}, [&](const Triangle& triangle) {
        const Vec3 candidate = closest_point(triangle, built);
        const double squared = dot(candidate - built, candidate - built);
        if (squared < least || (squared == least && triangle.index < least_index)) {
            least = squared;
            least_index = triangle.index;
            found = MoverPoint{.position = candidate, .surface = surface_of(triangle)};
        }
    });
    if (found) {
        found->position = placement.to_world(found->position);
        found->velocity = placement.velocity_at(found->position);
    }
    return found;
}

double Mover::distance_to_box(Vec3 point, double time) const {
    const Box3& box = bvh_->bounds();
    const Vec3 built = Placement(movement_, time).to_built(point);
    return box.empty() ? never : distance(built, clamp(built, box.low, box.high));
}

bool Mover::encloses(Vec3 point, double time) const {
    constexpr std::array<Vec3, 6> directions{
        {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    const Vec3 built = Placement(movement_, time).to_built(point);
    return bvh_->bounds().contains(built) && std::ranges::all_of(directions, [&](Vec3 direction) {
               return raycast(*bvh_, built, direction * length(bvh_->bounds().size())).has_value();
           });
}

}  // namespace lipout
