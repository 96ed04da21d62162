#include <lipout/course/tee_places.hpp>

#include <lipout/course/tees.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lipout {
namespace {

// In metres.
constexpr double short_carry = 90.0;
constexpr double carry_to_spare = 10.0;  // From a tee that is made.
constexpr double shortest_made_hole = 35.0;
constexpr double survey_step = 4.0;

std::vector<Vec2> plan_line(std::span<const Vec3> line) {
    std::vector<Vec2> points(line.size());
    std::ranges::transform(line, points.begin(), plan);
    return points;
}

bool is_trouble(const BakedCourse& course, Vec2 point) {
    const std::optional<GroundPoint> ground = course.world.ground_at(point);
    return !ground || ground->surface == SurfaceId::water ||
           course.world.is_out_of_bounds(ground->position, ground->surface) ||
           penalty_area_at(course, point) != nullptr;
}

/// From the tee to the far side of the first trouble, if there is no room to lay up before it; and
/// across any later stretch.
double forced_carry(const BakedCourse& course, const BakedHole& hole, const BakedTee& tee) {
    constexpr double shortest_lay_up = 30.0;
    std::vector<Vec2> way = plan_line(std::span(hole.line).subspan(tee.first_turn));
    way.insert(way.begin(), plan(tee.position));
    double longest = 0.0;
    double dry = 0.0;
    for (int step = 1; survey_step * step < tee.length; ++step) {
        const double travel = survey_step * step;
        if (is_trouble(course, point_along(way, travel))) {
            longest = std::max(longest, travel - dry);
        } else if (travel > shortest_lay_up) {
            dry = travel;
        }
    }
    return longest;
}

bool has_clear_shot(const BakedCourse& course, const BakedHole& hole, const BakedTee& tee) {
    constexpr double rise = 0.15;  // Per metre, as of a drive.
    constexpr double room = 2.0;   // Beside the ball's way.
    const Vec2 from = plan(tee.position);
    const Vec2 way = plan(hole.line[tee.first_turn]) - from;
    const double ahead = std::min(70.0, length(way) / 2.0);
    const Vec3 end = at_height(from + ahead * normalize(way), tee.position.y + rise * ahead);
    bool is_clear = !course.world.raycast(tee.position + 0.1 * up, end);
    if (const Forest* forest = course.world.forest()) {
        Box3 box{tee.position - room, tee.position + room};
        box.add(end);
        forest->for_each_near(box, [&](const SolidTree& tree) {
            const Vec2 foot = plan(tree.foot);
            is_clear = is_clear && distance(foot, nearest_on_segment(from, plan(end), foot)) >
                                       tree.crown_radii.x + room;
        });
    }
    return is_clear;
}

/// How much worse than a teeing ground it is to stand on; nothing if it will not do at all.
std::optional<double> footing_cost(const BakedCourse& course, const GroundPoint& middle) {
    constexpr double steepest = 0.16;
    double cost = 0.0;
    for (const Vec2 offset : {Vec2{}, {2.0, 0.0}, {-2.0, 0.0}, {0.0, 2.0}, {0.0, -2.0}}) {
        const Vec2 point = plan(middle.position) + offset;
        const std::optional<GroundPoint> ground = course.world.ground_at(point);
        if (!ground || is_trouble(course, point) || has_building_within(course, point, 1.0)) {
            return std::nullopt;
        }
        const SurfaceId surface = ground->surface;
        const double slope = length(plan(ground->normal)) / ground->normal.y;
        if (slope > steepest || (surface != SurfaceId::tee && surface != SurfaceId::fairway &&
                                 surface != SurfaceId::rough)) {
            return std::nullopt;
        }
        cost += (surface == SurfaceId::tee       ? 0.0
                 : surface == SurfaceId::fairway ? 0.2
                                                 : 0.5) +
                5.0 * slope;
    }
    return cost;
}

}  // namespace

BakedTee tee_at(const BakedHole& hole, Vec3 position) {
    constexpr double shortest_leg = 40.0;  // A turn that is nearer than this is played past.
    BakedTee tee{position, nearest_on_polyline(plan_line(hole.line), plan(position)).segment + 1};
    if (tee.first_turn + 1 < hole.line.size() && position != hole.tee &&
        distance(position, hole.line[tee.first_turn]) < std::min(shortest_leg, 0.1 * hole.length)) {
        ++tee.first_turn;
    }
    tee.length = length_from(hole, tee);
    return tee;
}

bool suits_short_hitters(const BakedCourse& course, const BakedHole& hole, const BakedTee& tee) {
    return forced_carry(course, hole, tee) <= short_carry;
}

// The costs are chosen by feel. One of them is 3% of the hole's length.
BakedTee made_tee(const BakedCourse& course, const BakedHole& hole, const BakedTee& behind,
                  const TeeWishes& wishes) {
    const auto misfit = [&](const BakedTee& tee) {
        return std::abs(tee.length - wishes.length) / (0.03 * hole.length);
    };
    const std::vector<Vec2> line = plan_line(hole.line);
    std::vector<std::pair<double, BakedTee>> places{
        {misfit(behind) + (misfit(behind) < 1.0 ? 0.0 : 3.0), behind}};
    for (int step = 1; survey_step * step < hole.length - shortest_made_hole; ++step) {
        const Vec2 middle = point_along(line, survey_step * step);
        const Vec2 across = perpendicular(point_along(line, survey_step * step + 1.0) - middle);
        for (const double aside : {0.0, -6.0, 6.0, -12.0, 12.0, -20.0, 20.0, -30.0, 30.0}) {
            const std::optional<GroundPoint> ground =
                course.world.ground_at(middle + aside * across);
            const BakedTee tee = ground ? tee_at(hole, ground->position) : behind;
            if (ground && tee.length < behind.length && tee.length >= wishes.least_length) {
                if (const std::optional<double> footing = footing_cost(course, *ground)) {
                    places.emplace_back(misfit(tee) + *footing + std::abs(aside) / 8.0, tee);
                }
            }
        }
    }
    std::ranges::stable_sort(places, {}, [](const auto& place) { return place.first; });
    std::optional<BakedTee> best;
    for (const auto& place : places) {
        const BakedTee& tee = place.second;
        if (tee.position != behind.position && !has_clear_shot(course, hole, tee)) {
            continue;
        }
        best = best.value_or(tee);
        if (!wishes.is_forward || forced_carry(course, hole, tee) <= short_carry - carry_to_spare) {
            best = tee;
            break;
        }
    }
    BakedTee chosen = best.value_or(behind);
    chosen.is_made = true;
    return chosen;
}

}  // namespace lipout
