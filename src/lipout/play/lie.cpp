#include <lipout/play/lie.hpp>

#include <lipout/physics/ball.hpp>
#include <lipout/play/lie_search.hpp>

#include <algorithm>
#include <vector>

namespace lipout {
namespace {

bool is_under_water(const World& world, Vec3 point) {
    const auto top = world.ground_at(plan(point));
    return top && top->surface == SurfaceId::water && top->position.y > point.y - 2.0 * ball_radius;
}

}  // namespace

std::optional<Lie> lie_near(const World& world, Vec3 point) {
    const auto ground = world.ground_near(point);
    const auto position = world.ball_position_near(point);
    if (!ground || !position) {
        return std::nullopt;
    }
    return Lie{*position, ground->normal, ground->surface};
}

std::optional<Lie> lie_on_top(const World& world, Vec2 point) {
    const std::optional<GroundPoint> top = world.ground_at(point);
    return top ? lie_near(world, top->position) : std::nullopt;
}

bool is_playable(const World& world, const Lie& lie) {
    const auto is_at = [&lie](const Cup& cup) {
        return distance(cup.centre, lie.position) < 2.0 * cup_radius;
    };
    return !world.is_out_of_bounds(lie.position, lie.surface) &&
           world.holds_ball({lie.position, lie.normal, lie.surface}) &&
           std::ranges::none_of(world.cups(), is_at) && !is_under_water(world, lie.position);
}

std::optional<Lie> playable_lie_near(const World& world, Vec3 point) {
    const Box3 bounds = world.bounds();
    if (bounds.empty()) {
        return std::nullopt;
    }
    return search_outwards(world, glm::clamp(point, bounds.low, bounds.high), length(bounds.size()),
                           [&world](const Lie& lie) { return is_playable(world, lie); });
}

World with_flagsticks_for(const World& world, const Lie& lie) {
    std::vector<Cup> cups(world.cups().begin(), world.cups().end());
    for (Cup& cup : cups) {
        cup.flagstick = !is_putting_surface(lie.surface);
    }
    return world.with_cups(cups);
}

std::optional<Lie> drop_near(const World& world, Vec3 point, Vec3 cup) {
    constexpr double furthest_drop = 40.0;  // Metres; beyond that it is no longer relief nearby.
    const double least_distance = plan_distance(point, cup);
    const auto is_dry = [](const GroundPoint& ground) {
        return ground.surface != SurfaceId::water;
    };
    return search_outwards(world, point, furthest_drop, [&](const Lie& lie) {
        return plan_distance(lie.position, cup) >= least_distance && is_playable(world, lie) &&
               is_all_round(world, lie.position, is_dry);
    });
}

}  // namespace lipout
