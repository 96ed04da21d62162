#include <lipout/architect/grounds.hpp>

#include <lipout/architect/outlines.hpp>
#include <lipout/core/noise.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <utility>

namespace lipout {

std::vector<Wood> woods_round(const Routing& routing, std::span<const double> clearings,
                              const LandSurvey& land, const Box2& extent, const DesignStyle& style,
                              std::uint64_t seed) {
    constexpr double cell = 6.0;
    constexpr double deepest = 110.0;  // Metres from play, beyond which nobody sees a wood's trees.
    const glm::ivec2 size{extent.size() / cell + 1.0};
    CellMask planted{size.x, size.y};
    CellMask scattered = planted;
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const Vec2 point = extent.low + cell * Vec2{column, row};
            double from_play = HUGE_VAL;
            for (std::size_t hole = 0; hole < routing.holes.size(); ++hole) {
                if (grown(routing.holes[hole].bounds(), deepest).contains(point)) {
                    from_play = std::min(from_play,
                                         routing.holes[hole].outside_by(point) - clearings[hole]);
                }
            }
            if (routing.clubhouse) {
                from_play = std::min(from_play,
                                     distance(point, *routing.clubhouse) - 1.5 * clubhouse_grounds);
            }
            const double edge = style.wood_setback + 1.0 + 7.0 * value_noise(point / 35.0, seed);
            const double glade =
                0.5 + 0.9 * fractal_noise(point / 130.0, seed + 1, 2) +
                glm::smoothstep(0.5 * deepest, deepest, std::min(from_play, deepest));
            // Nothing is planted between a hole and the water beside it.
            const bool hides_water =
                land.from_water(point) < 7.0 || from_play + land.from_water(point) < 45.0;
            const bool has_room = from_play > edge && !hides_water &&
                                  land.from_bounds(point) > 2.0 && land.slope(point) < 0.8;
            planted(column, row) = has_room && glade < style.woodland ? 1 : 0;
            scattered(column, row) =
                has_room && from_play > edge + 4.0 && from_play < deepest ? 1 : 0;
        }
    }
    std::vector<Wood> woods;
    for (Area& area : areas_of(planted, extent.low, cell, 150.0)) {
        Wood& wood = woods.emplace_back(style.wood);
        const Vec2 place = area.outer.front();
        wood.conifers =
            std::round(std::clamp(10.0 * wood.conifers + 3.0 * value_noise(place / 200.0, seed + 2),
                                  0.0, 10.0)) /
            10.0;
        wood.area = std::move(area);
    }
    for (Area& area : areas_of(scattered, extent.low, cell, 1500.0)) {
        woods.push_back(
            {std::move(area), 3.5 * style.wood.spacing, style.wood.height, style.wood.conifers});
    }
    return woods;
}

std::vector<Building> clubhouse_of(const Routing& routing) {
    if (!routing.clubhouse) {
        return {};
    }
    const Vec2 view = routing.holes.back().green() - *routing.clubhouse;
    const auto block = [&](Vec2 low, Vec2 high, double height) {
        std::vector<Vec2> corners =
            placed(box_corners({low, high}), *routing.clubhouse, portable::atan2(view.y, view.x));
        std::ranges::transform(corners, corners.begin(), to_decimetres);
        return Building{{.outer = std::move(corners), .smooth = false}, height};
    };
    return {block({-6.0, -13.0}, {5.0, 9.0}, 6.5), block({-4.0, 9.0}, {9.0, 17.0}, 3.5)};
}

}  // namespace lipout
