#include <lipout/course/course.hpp>

#include <lipout/course/floors.hpp>
#include <lipout/course/placement.hpp>
#include <lipout/course/survey.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

namespace lipout {

namespace {

/// The highest floor, with each gap filled from the nearest ground.
HeightField heights_of(const Terrain& terrain, const Box2& extent) {
    const auto points_across = static_cast<int>(
        std::clamp(4.0 * std::sqrt(static_cast<double>(terrain.triangle_count())), 64.0, 512.0));
    Survey found = survey(terrain, extent, points_across);
    const glm::ivec2 size{found.points.columns(), found.points.rows()};
    HeightField field{{size.x, size.y}, found.corner, Vec2{found.spacing}};
    std::deque<glm::ivec2> known;
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            if (found.points(column, row).has_ground()) {
                known.emplace_back(column, row);
            }
        }
    }
    for (; !known.empty(); known.pop_front()) {
        const glm::ivec2 place = known.front();
        const Survey::Point point = found.points(place.x, place.y);
        field.heights(place.x, place.y) = static_cast<float>(point.height);
        for (const glm::ivec2 step : {glm::ivec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 next = glm::clamp(place + step, glm::ivec2{0}, size - 1);
            if (!found.points(next.x, next.y).has_ground()) {
                found.points(next.x, next.y) = point;
                known.push_back(next);
            }
        }
    }
    return field;
}

/// Regions in place of those that `mown` cuts into a terrain.
void add_mown_regions(const Hole& hole, std::vector<Region>& regions) {
    if (!hole.has_both_ends()) {
        return;
    }
    const std::vector<Vec2> line = plan_of_play(hole);
    const double length = polyline_length(line);
    const bool putting = length < longest_putting_hole;
    const double width = std::clamp(0.3 * length, 1.0, 36.0);
    for (const Shape& strip : offset(outline_of({line, width / 10.0}), 0.45 * width)) {
        regions.push_back({putting ? SurfaceId::green : SurfaceId::fairway,
                           {simplified({strip}, width / 20.0).front().outer},
                           0.0});
    }
    if (!putting) {
        regions.push_back({SurfaceId::tee, {regular_polygon(line.front(), 0.12 * width, 6)}});
        regions.push_back({SurfaceId::green, {regular_polygon(line.back(), 0.38 * width, 8)}});
    }
}

}  // namespace

Course with_editable_ground(Course course) {
    if (!course.terrain) {
        return course;
    }
    const Terrain& terrain = *course.terrain;
    const Box2 extent = plan_of(terrain.bounds());
    const Vec2 half = glm::clamp(extent.size(), 1.0, widest_ground) / 2.0;
    course.ground = {.extent = {extent.centre() - half, extent.centre() + half},
                     .surface = course.ground.surface,
                     .samples = terrain.field ? *terrain.field : heights_of(terrain, extent)};
    std::vector<Region> regions;
    for (std::size_t i = 0; course.mow && i < course.holes.size(); ++i) {
        add_mown_regions(course.holes[i], regions);
    }
    course.regions = in_usual_order(std::move(regions));
    course.paths.clear();
    course.terrain = {};
    course.mow = false;
    return course;
}

}  // namespace lipout
