#include <lipout/architect/land_survey.hpp>

#include <lipout/course/landscape.hpp>
#include <lipout/course/survey.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {
namespace {

constexpr float far_away = 1e6F;

/// Each cell becomes its distance from the nearest 0, by two passes of a chamfer mask (Rosenfeld
/// and Pfaltz 1966). That is up to 8% too long.
void spread_distances(Grid<float>& grid, Vec2 cell_size) {
    for (const int way : {1, -1}) {
        for (int y = 0; y < grid.rows(); ++y) {
            for (int x = 0; x < grid.columns(); ++x) {
                const glm::ivec2 cell =
                    way > 0 ? glm::ivec2{x, y}
                            : glm::ivec2{grid.columns() - 1 - x, grid.rows() - 1 - y};
                for (const glm::ivec2 step : {glm::ivec2{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
                    const glm::ivec2 from = cell - way * step;
                    grid(cell.x, cell.y) =
                        std::min(grid(cell.x, cell.y),
                                 grid.clamped(from.x, from.y) +
                                     static_cast<float>(length(cell_size * Vec2{step})));
                }
            }
        }
    }
}

HeightField empty_field(const Box2& extent) {
    const Vec2 size = glm::max(extent.size(), 1.0);
    const double cell = std::clamp(std::max(size.x, size.y) / 400.0, 1.0, 4.0);
    const glm::ivec2 cells{glm::ceil(size / cell)};
    return {{cells.x + 1, cells.y + 1}, extent.low, size / Vec2{cells}};
}

}  // namespace

LandSurvey::LandSurvey(const Course& site, const Terrain* mesh)
    : extent_(site.ground.extent),
      field_(empty_field(extent_)),
      slope_(field_.heights),
      water_(slope_.columns(), slope_.rows(), far_away),
      bounds_(water_) {
    constexpr int block = 24;  // Cells a side that share a look at what lies near.
    const Landscape whole(site);
    const glm::ivec2 last{slope_.columns() - 1, slope_.rows() - 1};
    for (int top = 0; top <= last.y; top += block) {
        for (int left = 0; left <= last.x; left += block) {
            const Vec2 corner = sample_position(field_, left, top);
            const Landscape near = whole.within({corner, corner + 1.0 * block * field_.cell_size});
            for (int row = top; row <= std::min(top + block - 1, last.y); ++row) {
                for (int column = left; column <= std::min(left + block - 1, last.x); ++column) {
                    const Vec2 point = sample_position(field_, column, row);
                    const SurfaceId surface = near.surface_of(near.patch_at(point));
                    const bool is_edge =
                        row == 0 || column == 0 || row == last.y || column == last.x;
                    field_.heights(column, row) = static_cast<float>(near.heights().height(point));
                    water_(column, row) = surface == SurfaceId::water ? 0.0F : far_away;
                    bounds_(column, row) = is_edge || surface == SurfaceId::rock ? 0.0F : far_away;
                }
            }
        }
    }
    for (const Building& building : site.buildings) {
        const std::vector<Vec2>& corners = building.footprint.outer;
        const Box2 box = bounds_of(corners);
        const glm::ivec2 steps{glm::min(box.size() / field_.cell_size, Vec2{last}) + 1.0};
        for (int row = 0; row <= steps.y; ++row) {
            for (int column = 0; column <= steps.x; ++column) {
                bounds_.cells()[cell_of(box.low + box.size() * Vec2{column, row} / Vec2{steps})] =
                    0.0F;
            }
        }
    }
    if (mesh != nullptr && !mesh->field) {
        mark_gaps(*mesh);
    }

    std::vector<float> dry_slopes;
    for (int row = 0; row <= last.y; ++row) {
        for (int column = 0; column <= last.x; ++column) {
            slope_(column, row) =
                static_cast<float>(length(gradient(sample_position(field_, column, row), 5.0)));
            if (water_(column, row) > 0.0F && bounds_(column, row) > 0.0F) {
                dry_slopes.push_back(slope_(column, row));
            }
        }
    }
    dry_area_ = static_cast<double>(dry_slopes.size()) * field_.cell_size.x * field_.cell_size.y;
    if (!dry_slopes.empty()) {
        const auto middle = dry_slopes.begin() + std::ssize(dry_slopes) / 2;
        std::ranges::nth_element(dry_slopes, middle);
        median_slope_ = *middle;
    }
    spread_distances(water_, field_.cell_size);
    spread_distances(bounds_, field_.cell_size);
}

Vec2 LandSurvey::gradient(Vec2 point, double reach) const {
    const Vec2 east{reach, 0.0};
    const Vec2 south{0.0, reach};
    return Vec2{height(point + east) - height(point - east),
                height(point + south) - height(point - south)} /
           (2.0 * reach);
}

std::size_t LandSurvey::cell_of(Vec2 point) const {
    const Vec2 last{slope_.columns() - 1, slope_.rows() - 1};
    const glm::ivec2 cell{
        glm::clamp((point - field_.corner) / field_.cell_size + 0.5, Vec2{}, last)};
    return static_cast<std::size_t>(cell.y) * slope_.columns() + cell.x;
}

void LandSurvey::mark_gaps(const Terrain& mesh) {
    const Survey found = survey(mesh, extent_, std::max(slope_.columns(), slope_.rows()));
    for (int row = 0; row < found.points.rows(); ++row) {
        for (int column = 0; column < found.points.columns(); ++column) {
            if (!found.points(column, row).has_ground()) {
                bounds_.cells()[cell_of(found.position(column, row))] = 0.0F;
            }
        }
    }
}

}  // namespace lipout
