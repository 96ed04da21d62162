#pragma once

#include <lipout/core/grid.hpp>
#include <lipout/course/terrain.hpp>

#include <cmath>
#include <optional>

namespace lipout {

/// The highest floor or wall of a terrain at the points of a square grid.
struct Survey {
    struct Point {
        double height = -HUGE_VAL;
        Vec2 slope{};  ///< Rise per metre along x and z.
        std::optional<SurfaceId> surface;

        [[nodiscard]] bool has_ground() const { return height > -HUGE_VAL; }
    };

    Grid<Point> points;
    Vec2 corner{};  ///< Where point (0, 0) lies.
    double spacing = 1.0;

    [[nodiscard]] Vec2 position(int column, int row) const {
        return corner + spacing * Vec2(column, row);
    }
};

/// Covers `area` with `points_across` points along its longer side, in one pass over the triangles.
[[nodiscard]] Survey survey(const Terrain& terrain, const Box2& area, int points_across);

}  // namespace lipout
