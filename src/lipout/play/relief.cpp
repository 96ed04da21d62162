#include <lipout/play/relief.hpp>

namespace lipout {
namespace {

/// The last dry point on the way from `from` to `to`, if there is one.
std::optional<Vec3> last_dry_point(const World& world, Vec3 from, Vec3 to) {
    constexpr double spacing = 0.25;
    const int steps = 1 + static_cast<int>(distance(plan(from), plan(to)) / spacing);
    for (int step = steps; step >= 0; --step) {
        const auto ground = world.ground_near(mix(from, to, static_cast<double>(step) / steps));
        if (ground && ground->surface != SurfaceId::water) {
            return ground->position;
        }
    }
    return std::nullopt;
}

/// Rule 17.1d: beside the point where the ball last crossed the edge, and no nearer the hole.
std::optional<Lie> drop_from_water(const World& world, Vec3 cup, const Lie& from,
                                   const Outcome& outcome) {
    std::optional<Vec3> crossing = last_dry_point(world, outcome.landing, outcome.finish);
    if (!crossing) {
        crossing = last_dry_point(world, from.position, outcome.landing);
    }
    return crossing ? drop_near(world, *crossing, cup) : std::nullopt;
}

/// Exactly where the ball stopped.
Lie lie_at_rest(const World& world, const Outcome& outcome) {
    const auto ground = world.ground_below(outcome.finish);
    const bool touches = ground && distance(ground->position, outcome.finish) < 2.0 * ball_radius;
    return touches ? Lie{outcome.finish, ground->normal, ground->surface}
                   : Lie{outcome.finish, up, outcome.surface};
}

}  // namespace

Verdict judge(const BakedCourse& course, const BakedHole& hole, const Lie& from,
              const Outcome& outcome) {
    const World& world = course.world;
    switch (outcome.ending) {
        case Ending::rest:
            return {Ruling::play_on, 0, lie_at_rest(world, outcome)};
        case Ending::water:
            return {Ruling::water, 1,
                    drop_from_water(world, hole.cup, from, outcome).value_or(from)};
        case Ending::out:
            return {Ruling::out_of_bounds, 1, from};
        case Ending::holed:
            if (distance(plan(outcome.finish), plan(hole.cup)) <= cup_radius) {
                return {Ruling::holed, 0, {outcome.finish, up, outcome.surface}};
            }
            break;
        case Ending::timeout:
            break;
    }
    return {Ruling::free_drop, 0, playable_lie_near(world, outcome.finish).value_or(from)};
}

}  // namespace lipout
