#include <lipout/course/course.hpp>

#include <lipout/core/grid.hpp>
#include <lipout/course/placement.hpp>
#include <lipout/course/survey.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/sprite.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <iterator>
#include <utility>

namespace lipout {

namespace {

Survey survey_of(const Terrain& terrain, const Box2& extent) {
    const auto points_across = static_cast<int>(
        std::clamp(4.0 * std::sqrt(static_cast<double>(terrain.triangle_count())), 64.0, 512.0));
    return survey(terrain, extent, points_across);
}

/// The highest floor, with each gap filled from the nearest ground.
HeightField heights_of(Survey found) {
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
        for (const glm::ivec2 step : four_neighbours) {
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

bool lies_beside(const Grid<Survey::Point>& points, int column, int row, SurfaceId surface) {
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) {
            if (points.contains(x, y) && points(x, y).surface == surface) {
                return true;
            }
        }
    }
    return false;
}

/// Where the terrain names `surface`, which it must somewhere. The outline reaches one point under
/// each of the surfaces that are laid `later`, so that no seam opens between them.
Shapes outline_of_surface(const Survey& found, SurfaceId surface,
                          std::span<const SurfaceId> later) {
    const Grid<Survey::Point>& points = found.points;
    Image mask{points.columns(), points.rows(), Color{.alpha = 0}};
    for (int row = 0; row < points.rows(); ++row) {
        for (int column = 0; column < points.columns(); ++column) {
            const std::optional<SurfaceId> here = points(column, row).surface;
            if (here == surface || (std::ranges::count(later, here) > 0 &&
                                    lies_beside(points, column, row, surface))) {
                mask(column, row).alpha = 255;
            }
        }
    }
    Shapes shapes = sprite_outline(mask);
    constexpr double least_points = 4.0;  // Specks would be thousands of areas.
    std::erase_if(shapes, [](const Shape& shape) { return area_of({&shape, 1}) < least_points; });
    return mapped(std::move(shapes),
                  [&](Vec2 pixel) { return found.corner + found.spacing * (pixel - 0.5); });
}

/// Regions in place of the parts that name a surface, other than the `usual` one.
std::vector<Region> named_regions(const Survey& found, SurfaceId usual) {
    std::vector<SurfaceId> named;
    for (const Survey::Point& point : found.points.cells()) {
        const SurfaceId surface = point.surface.value_or(usual);
        if (surface != usual && std::ranges::count(named, surface) == 0) {
            named.push_back(surface);
        }
    }
    std::vector<Region> regions;
    for (auto surface = named.begin(); surface != named.end(); ++surface) {
        for (Shape& shape : outline_of_surface(found, *surface, {surface + 1, named.end()})) {
            // The heights hold its hollow or its platform already.
            regions.push_back(
                {*surface, {std::move(shape.outer), std::move(shape.holes), false}, 0.0});
        }
    }
    return regions;
}

}  // namespace

Course with_editable_ground(Course course) {
    if (!course.terrain) {
        return course;
    }
    const Terrain& terrain = *course.terrain;
    const Box2 extent = plan_of(terrain.bounds());
    const Vec2 half = glm::clamp(extent.size(), 1.0, widest_ground) / 2.0;
    const bool names_surfaces = std::ranges::any_of(
        terrain.parts, [](const TerrainPart& part) { return part.surface.has_value(); });
    const Survey found = names_surfaces || !terrain.field ? survey_of(terrain, extent) : Survey{};
    course.ground = {.extent = {extent.centre() - half, extent.centre() + half},
                     .surface = course.ground.surface,
                     .samples = terrain.field ? *terrain.field : heights_of(found)};
    std::vector<Region> regions;
    for (std::size_t i = 0; course.mow && i < course.holes.size(); ++i) {
        add_mown_regions(course.holes[i], regions);
    }
    std::erase_if(regions, [&](const Region& region) {
        return std::ranges::count(terrain.parts, region.surface, &TerrainPart::surface) > 0;
    });
    course.regions = in_usual_order(std::move(regions));
    std::ranges::move(named_regions(found, course.ground.surface),
                      std::back_inserter(course.regions));
    course.paths.clear();
    course.terrain = {};
    course.mow = false;
    return course;
}

}  // namespace lipout
