#include <lipout/scene/borders.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/scene/grass.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>

namespace lipout {
namespace {

constexpr double shrub_spacing = 0.36;  // Metres.
constexpr std::size_t most_border_cells = 30'000;

/// Half are in flower.
constexpr std::array shrub_colors{rgb(0x4E8244), rgb(0xEE8CB4), rgb(0x62944A), rgb(0xF0CE4E),
                                  rgb(0x7AA24A), rgb(0xB894E0), rgb(0x568A48), rgb(0xEE7864)};

bool is_lawn(SurfaceId surface) {
    return is_unmown(surface) || surface == SurfaceId::fairway;
}

/// The ground at a point, if there is lawn all round it and a carpet not far off.
std::optional<GroundPoint> bed_at(const World& world, Vec2 point) {
    const auto surface_at = [&](Vec2 offset) {
        const auto ground = world.ground_at(point + offset);
        return ground ? ground->surface : SurfaceId::water;
    };
    const auto ground = world.ground_at(point);
    const bool suits =
        ground && is_lawn(ground->surface) &&
        std::ranges::any_of(
            four_ways, [&](Vec2 way) { return surface_at(0.85 * way) == SurfaceId::carpet; }) &&
        std::ranges::all_of(four_ways, [&](Vec2 way) { return is_lawn(surface_at(0.3 * way)); });
    return suits ? ground : std::nullopt;
}

/// The squares of a grid that lie on or near a carpet. A vast one gets none.
std::set<std::pair<int, int>> cells_near_carpets(const BakedCourse& course) {
    std::set<std::pair<int, int>> cells;
    for (const GroundPiece& piece : course.ground) {
        const Vec2 low = (plan(piece.bounds.low) - 0.9) / shrub_spacing;
        const Vec2 high = (plan(piece.bounds.high) + 0.9) / shrub_spacing;
        const double room =
            static_cast<double>(most_border_cells) - static_cast<double>(cells.size());
        if (piece.surface != SurfaceId::carpet || (high.x - low.x) * (high.y - low.y) > room) {
            continue;
        }
        for (auto row = static_cast<int>(low.y); row < high.y; ++row) {
            for (auto column = static_cast<int>(low.x); column < high.x; ++column) {
                cells.emplace(column, row);
            }
        }
    }
    return cells;
}

}  // namespace

std::vector<PlacedTree> flower_borders(const BakedCourse& course) {
    if (course.course.kind != CourseKind::minigolf) {
        return {};
    }
    std::vector<PlacedTree> shrubs;
    for (const auto& [column, row] : cells_near_carpets(course)) {
        const Vec2 cell{column, row};
        const Vec2 point =
            shrub_spacing * (cell + 0.35 * Vec2{value_noise(cell, 1), value_noise(cell, 2)});
        const double vigour = value_noise(point / 1.5, 3);
        if (const auto bed = vigour > 0.0 ? bed_at(course.world, point) : std::nullopt) {
            const double height = 0.13 + 0.16 * vigour;
            shrubs.push_back(
                {.foot = bed->position,
                 .kind = TreeKind::bush,
                 .height = height,
                 .crown_radius = 0.8 * height,
                 .variety = 0.5 + 0.499 * value_noise(cell, 4),
                 .form = TreeForm::bush,
                 .color =
                     shrub_colors[static_cast<std::size_t>(3.99 * (1.0 + value_noise(cell, 5)))]});
        }
    }
    return shrubs;
}

}  // namespace lipout
