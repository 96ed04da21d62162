#include <lipout/play/drop_places.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/lie_search.hpp>
#include <lipout/play/relief.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace lipout {
namespace {

// In metres.
constexpr double two_club_lengths = 2.3;
constexpr double room_to_swing = 1.2;
constexpr int furthest_back = 120;

// Rise per metre, chosen by feel.
constexpr double easy_slope = 0.12;
constexpr double steepest_for_a_drop = 0.2;

bool is_green_at(const World& world, Vec3 point) {
    const auto ground = world.ground_near(point);
    return ground && ground->surface == SurfaceId::green;
}

/// A best-first flood over the green. One too vast to search is taken to lead there.
bool green_leads_to(const World& world, Vec3 point, Vec3 cup) {
    constexpr double cell = 0.5;     // Metres.
    constexpr double arrived = 1.5;  // A cup may be cut at the very edge.
    constexpr std::size_t most_cells = 40'000;
    using Cell = std::pair<int, int>;
    std::set<Cell> seen{{0, 0}};
    std::multimap<double, Cell> frontier{{plan_distance(point, cup), {0, 0}}};
    while (!frontier.empty() && frontier.begin()->first > arrived && seen.size() < most_cells) {
        const auto [column, row] = frontier.extract(frontier.begin()).mapped();
        for (const Cell& next :
             {Cell{column + 1, row}, {column - 1, row}, {column, row + 1}, {column, row - 1}}) {
            const Vec3 there = point + cell * Vec3(next.first, 0.0, next.second);
            if (seen.insert(next).second && is_green_at(world, there)) {
                frontier.emplace(plan_distance(there, cup), next);
            }
        }
    }
    return !frontier.empty();
}

/// A quick way to be sure of the right green, for the many places that a search tries.
bool is_green_all_the_way(const World& world, Vec3 point, Vec3 cup) {
    const int steps = 1 + static_cast<int>(std::min(distance(point, cup), 100.0));
    for (int step = 1; step < steps; ++step) {
        if (!is_green_at(world, mix(point, cup, static_cast<double>(step) / steps))) {
            return false;
        }
    }
    return true;
}

bool is_allowed(const BakedCourse& course, const Lie& lie, Vec3 cup) {
    return is_playable(course.world, lie) && !is_in_penalty_area(course, lie.position) &&
           !has_building_within(course, plan(lie.position), ball_radius) &&
           (lie.surface != SurfaceId::green ||
            is_green_all_the_way(course.world, lie.position, cup));
}

bool is_no_nearer(const Lie& lie, Vec3 reference, Vec3 cup) {
    return plan_distance(lie.position, cup) >= plan_distance(reference, cup);
}

/// Whether the ball and the feet are on dry ground no steeper than `slope`, with a shot from there.
bool is_fair_lie(const BakedCourse& course, const Lie& lie, Vec3 cup, double slope) {
    const auto is_footing = [&](const GroundPoint& ground) {
        const Vec3 step = ground.position + ball_radius * up - lie.position;
        return ground.surface != SurfaceId::water &&
               std::abs(step.y) <= 1.25 * slope * length(plan(step));
    };
    return length(plan(lie.normal)) <= slope * lie.normal.y &&
           is_all_round(course.world, lie.position, is_footing) &&
           !has_building_within(course, plan(lie.position), room_to_swing) &&
           has_a_shot(course.world, lie, cup);
}

bool is_obstructed(const BakedCourse& course, const Lie& lie) {
    const auto is_path = [](const GroundPoint& ground) {
        return ground.surface == SurfaceId::path;
    };
    return lie.surface == SurfaceId::path ||
           is_anywhere_round(course.world, lie.position, is_path) ||
           has_building_within(course, plan(lie.position), room_to_swing);
}

/// From the sky down, for the way out of a pit or a cave is on top.
std::optional<Lie> lie_behind(const World& world, Vec3 point, Vec3 cup, double metres) {
    const Vec3 back = heading_vector(heading_of(plan(point - cup)));
    return lie_on_top(world, plan(point + metres * back));
}

}  // namespace

bool is_in_penalty_area(const BakedCourse& course, Vec3 point) {
    const auto ground = course.world.ground_near(point);
    return (ground && ground->surface == SurfaceId::water) ||
           penalty_area_at(course, plan(point)) != nullptr;
}

bool is_on_wrong_green(const World& world, Vec3 point, Vec3 cup) {
    return is_green_at(world, point) && !is_green_all_the_way(world, point, cup) &&
           !green_leads_to(world, point, cup);
}

std::optional<Crossing> last_crossing(const BakedCourse& course, const Lie& from,
                                      const Outcome& outcome, std::span<const Ball> path) {
    const std::vector<Vec3> track = track_of(from, outcome, path);
    // The finish is inside, even where the ball's side only just touches the water.
    for (std::size_t inside = track.size() - 1; inside > 0; --inside) {
        const auto ground = course.world.ground_near(track[inside - 1]);
        if (ground && !is_in_penalty_area(course, track[inside - 1])) {
            const PenaltyArea* marked = penalty_area_at(course, plan(track[inside]));
            return Crossing{ground->position,
                            marked == nullptr || marked->stakes == PenaltyArea::Stakes::red};
        }
    }
    return std::nullopt;
}

std::optional<Lie> beside_crossing(const BakedCourse& course, Vec3 point, Vec3 cup) {
    constexpr double furthest_zone = 40.0;  // Metres; beyond that it is no longer relief nearby.
    for (const Vec2 limit : {Vec2{two_club_lengths, easy_slope},
                             Vec2{furthest_zone, steepest_for_a_drop}, Vec2{furthest_zone, 1.0}}) {
        const auto found = search_outwards(course.world, point, limit.x, [&](const Lie& lie) {
            return is_no_nearer(lie, point, cup) && is_fair_lie(course, lie, cup, limit.y) &&
                   is_allowed(course, lie, cup);
        });
        if (found) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Lie> back_on_line(const BakedCourse& course, Vec3 point, Vec3 cup) {
    std::optional<Lie> awkward;
    for (int metres = 3; metres < furthest_back; ++metres) {
        const auto lie = lie_behind(course.world, point, cup, metres);
        if (!lie || lie->surface == SurfaceId::sand || !is_allowed(course, *lie, cup)) {
            continue;
        }
        if (is_fair_lie(course, *lie, cup, steepest_for_a_drop)) {
            return lie;
        }
        if (!awkward && has_a_shot(course.world, *lie, cup)) {
            awkward = lie;
        }
    }
    return awkward;
}

std::optional<Lie> back_in_bunker(const BakedCourse& course, Vec3 point, Vec3 cup) {
    constexpr double step = 0.25;  // Metres.
    std::optional<Lie> best;
    for (int steps = 1; steps * step < furthest_back; ++steps) {
        const auto lie = lie_behind(course.world, point, cup, steps * step);
        if (!lie || lie->surface != SurfaceId::sand || (best && steps * step > 3.0)) {
            break;
        }
        if (is_allowed(course, *lie, cup) && has_a_shot(course.world, *lie, cup)) {
            best = lie;
        }
    }
    return best;
}

std::optional<Lie> beside_unplayable(const BakedCourse& course, const Lie& lie, Vec3 cup) {
    const double ahead = heading_of(plan(cup - lie.position));
    std::optional<Lie> best;
    for (const double turn : {90.0, -90.0, 135.0, -135.0, 180.0}) {
        const Vec3 way = heading_vector(ahead + turn * unit::degree);
        const auto place = lie_near(course.world, lie.position + two_club_lengths * way);
        if (!place || !is_allowed(course, *place, cup) ||
            (place->surface == SurfaceId::sand) != (lie.surface == SurfaceId::sand)) {
            continue;
        }
        if (has_a_shot(course.world, *place, cup)) {
            return place;
        }
        best = best.value_or(*place);
    }
    return best;
}

std::optional<Lie> nearest_relief(const BakedCourse& course, const Lie& lie, Vec3 cup) {
    constexpr double furthest_relief = 150.0;  // Metres: across a car park.
    const World& world = course.world;
    const bool entitled = lie.surface == SurfaceId::green
                              ? is_on_wrong_green(world, lie.position, cup)
                              : is_obstructed(course, lie);
    if (!entitled || is_in_penalty_area(course, lie.position)) {
        return std::nullopt;
    }
    const auto is_footing = [](const GroundPoint& ground) {
        return ground.surface != SurfaceId::green && ground.surface != SurfaceId::water;
    };
    // The ball stays in the same area of the course: in a bunker, or out of one.
    return search_outwards(world, lie.position, furthest_relief, [&](const Lie& place) {
        return is_no_nearer(place, lie.position, cup) && place.surface != SurfaceId::green &&
               (place.surface == SurfaceId::sand) == (lie.surface == SurfaceId::sand) &&
               !is_obstructed(course, place) && is_all_round(world, place.position, is_footing) &&
               is_allowed(course, place, cup);
    });
}

}  // namespace lipout
