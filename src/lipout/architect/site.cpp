#include <lipout/architect/site.hpp>

#include <lipout/architect/outlines.hpp>
#include <lipout/core/grid.hpp>
#include <lipout/course/ground_heights.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// Dead level ground counts as steep, for in a survey it is water.
double unfitness_of(const GroundHeights& heights, const Box2& square) {
    constexpr int points = 14;
    constexpr double step = 20.0;
    double sum = 0.0;
    for (int row = 0; row < points; ++row) {
        for (int column = 0; column < points; ++column) {
            const Vec2 point =
                square.low + square.size() * (Vec2{column, row} + 0.5) / (1.0 * points);
            const double slope = length(Vec2{heights.height(point + Vec2{step, 0.0}),
                                             heights.height(point + Vec2{0.0, step})} -
                                        heights.height(point)) /
                                 step;
            sum += slope < 1e-5 ? 0.3 : std::min(std::abs(slope - 0.03), 0.3);
        }
    }
    return sum;
}

Box2 gentlest_square(const Course& course, const Box2& whole) {
    const GroundHeights heights(course.ground, course.seed);
    const Vec2 size = glm::min(whole.size(), widest_site);
    const Vec2 slack = whole.size() - size;
    const glm::ivec2 steps{glm::min(glm::ceil(slack / 300.0), 60.0)};
    Box2 best{whole.centre() - size / 2.0, whole.centre() + size / 2.0};
    double least = unfitness_of(heights, best);
    for (int row = 0; row <= steps.y; ++row) {
        for (int column = 0; column <= steps.x; ++column) {
            const Vec2 low = whole.low + slack * Vec2{column, row} / Vec2{glm::max(steps, 1)};
            if (const double unfitness = unfitness_of(heights, {low, low + size});
                unfitness < least) {
                least = unfitness;
                best = {low, low + size};
            }
        }
    }
    return best;
}

struct LevelPatch {
    std::vector<glm::ivec2> cells;
    int shore = 0;    ///< Neighbours at another height.
    int outlets = 0;  ///< Those that are lower.
};

LevelPatch level_patch_at(const Grid<float>& heights, glm::ivec2 start, CellMask& seen) {
    constexpr float ripple = 0.005F;
    const float level = heights(start.x, start.y);
    LevelPatch patch{{start}};
    seen(start.x, start.y) = 1;
    for (std::size_t i = 0; i < patch.cells.size(); ++i) {
        for (const glm::ivec2 step : four_neighbours) {
            const glm::ivec2 next = patch.cells[i] + step;
            if (!heights.contains(next.x, next.y)) {
                continue;
            }
            const float rise = heights(next.x, next.y) - level;
            if (std::abs(rise) > ripple) {
                ++patch.shore;
                patch.outlets += rise < 0.0F ? 1 : 0;
            } else if (std::exchange(seen(next.x, next.y), 1) == 0) {
                patch.cells.push_back(next);
            }
        }
    }
    return patch;
}

/// Level ground of two hectares or more that is at sea level, or lies in a basin with banks. A
/// plain whose heights were rounded to the metre is level too, but has no banks.
std::vector<Area> surveyed_waters(const HeightField& field, double altitude) {
    constexpr double least_area = 20'000.0;
    constexpr float least_bank = 2.5F;
    const Grid<float>& heights = field.heights;
    CellMask seen{heights.columns(), heights.rows()};
    CellMask wet = seen;
    for (int row = 0; row < heights.rows(); ++row) {
        for (int column = 0; column < heights.columns(); ++column) {
            if (seen(column, row) != 0) {
                continue;
            }
            const LevelPatch patch = level_patch_at(heights, {column, row}, seen);
            const double area =
                static_cast<double>(patch.cells.size()) * field.cell_size.x * field.cell_size.y;
            if (area < least_area || patch.shore == 0) {
                continue;
            }
            const int reach = static_cast<int>(std::ceil(40.0 / field.cell_size.x));
            const auto banked = std::ranges::count_if(patch.cells, [&](glm::ivec2 cell) {
                return std::ranges::any_of(four_neighbours, [&](glm::ivec2 step) {
                    const glm::ivec2 far = cell + reach * step;
                    return heights.clamped(far.x, far.y) > heights(column, row) + least_bank;
                });
            });
            if (std::abs(altitude + heights(column, row)) < 0.25 ||
                (10 * patch.outlets < patch.shore && 4 * banked > patch.shore)) {
                for (const glm::ivec2 cell : patch.cells) {
                    wet(cell.x, cell.y) = 1;
                }
            }
        }
    }
    std::vector<Area> areas = areas_of(wet, {}, 1.0, 4.0);
    for (Area& area : areas) {
        const auto to_metres = [&field](std::vector<Vec2>& ring) {
            for (Vec2& point : ring) {
                point = to_decimetres(field.corner + field.cell_size * point);
            }
        };
        to_metres(area.outer);
        std::ranges::for_each(area.holes, to_metres);
    }
    return areas;
}

/// With two samples to spare all round, which the cubics need.
HeightField samples_over(const HeightField& field, const Box2& box) {
    const Vec2 last{field.heights.columns() - 1, field.heights.rows() - 1};
    const auto cell_of = [&](Vec2 point, double spare) {
        return glm::ivec2{
            glm::clamp(glm::floor((point - field.corner) / field.cell_size) + spare, Vec2{}, last)};
    };
    const glm::ivec2 first = cell_of(box.low, -2.0);
    const glm::ivec2 size = cell_of(box.high, 3.0) - first + 1;
    HeightField part{{size.x, size.y}, sample_position(field, first.x, first.y), field.cell_size};
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            part.heights(column, row) = field.heights(first.x + column, first.y + row);
        }
    }
    return part;
}

}  // namespace

Course cleared_site(Course course) {
    const Box2 whole = course.terrain ? plan_of(course.terrain->bounds()) : course.ground.extent;
    course.mow = false;
    course = with_editable_ground(std::move(course));
    Course site{.name = course.name,
                .credit = course.credit,
                .seed = course.seed,
                .ground = course.ground,
                .regions = course.regions,
                .paths = course.paths,
                .buildings = course.buildings,
                .altitude = course.altitude,
                .climate = course.climate,
                .latitude = course.latitude};
    site.ground.surface = SurfaceId::rough;
    site.ground.extent = whole;
    std::erase_if(site.regions, [](const Region& region) {
        return region.surface != SurfaceId::water && region.surface != SurfaceId::rock;
    });
    std::erase_if(site.paths, [](const Path& path) { return path.surface != SurfaceId::water; });
    const Box2 square = gentlest_square(site, site.ground.extent);
    site = cropped_to(std::move(site), square);
    if (site.ground.samples && site.altitude && site.regions.empty()) {
        for (Area& area : surveyed_waters(*site.ground.samples, *site.altitude)) {
            site.regions.push_back({SurfaceId::water, std::move(area)});
        }
    }
    return site;
}

Course cropped_to(Course course, const Box2& box) {
    Ground& ground = course.ground;
    ground.extent = {glm::max(glm::floor(box.low), ground.extent.low),
                     glm::min(glm::ceil(box.high), ground.extent.high)};
    if (ground.samples) {
        ground.samples = samples_over(*ground.samples, ground.extent);
    }
    const auto lies_outside = [&ground](const std::vector<Vec2>& points, double reach) {
        return !overlap(grown(bounds_of(points), reach), ground.extent);
    };
    std::erase_if(ground.landforms,
                  [&](const Landform& form) { return lies_outside(form.spine, form.radius); });
    std::erase_if(course.regions,
                  [&](const Region& region) { return lies_outside(region.area.outer, 0.0); });
    std::erase_if(course.paths,
                  [&](const Path& path) { return lies_outside(path.rod.points, 0.0); });
    std::erase_if(course.buildings, [&ground](const Building& building) {
        return !std::ranges::all_of(building.footprint.outer,
                                    [&](Vec2 corner) { return ground.extent.contains(corner); });
    });
    return course;
}

}  // namespace lipout
