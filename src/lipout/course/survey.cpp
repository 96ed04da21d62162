#include <lipout/course/survey.hpp>

#include <algorithm>
#include <array>

namespace lipout {
namespace {

constexpr double wall_slope = 8.0;  ///< Rise per metre from which a triangle is a wall.

/// A wall may stand between the points, so those nearest to its edges take its height.
void record_wall(const std::array<Vec3, 3>& corners, std::optional<SurfaceId> surface,
                 Survey& result) {
    const Vec2 size(result.points.columns(), result.points.rows());
    for (int side = 0; side < 3; ++side) {
        const Vec3 from = corners[side];
        const Vec3 to = corners[(side + 1) % 3];
        const int steps =
            1 + static_cast<int>(std::min(2.0 * plan_distance(from, to) / result.spacing, 1000.0));
        for (int step = 0; step <= steps; ++step) {
            const Vec3 at = mix(from, to, static_cast<double>(step) / steps);
            const Vec2 cell = glm::round((plan(at) - result.corner) / result.spacing);
            if (Box2{Vec2{}, size - 1.0}.contains(cell)) {
                Survey::Point& point =
                    result.points(static_cast<int>(cell.x), static_cast<int>(cell.y));
                if (at.y > point.height) {
                    point = {at.y, Vec2(wall_slope), surface};
                }
            }
        }
    }
}

void record_triangle(const std::array<Vec3, 3>& corners, std::optional<SurfaceId> surface,
                     Survey& result) {
    const auto& [a, b, c] = corners;
    const Vec2 last(result.points.columns() - 1, result.points.rows() - 1);
    const Vec2 low = glm::max(
        glm::ceil((plan(glm::min(a, glm::min(b, c))) - result.corner) / result.spacing), Vec2{});
    const Vec2 high = glm::min(
        glm::floor((plan(glm::max(a, glm::max(b, c))) - result.corner) / result.spacing), last);
    const Vec3 normal = cross(b - a, c - a);
    if (length(plan(normal)) >= wall_slope * std::abs(normal.y)) {
        record_wall(corners, surface, result);
        return;
    }
    if (low.x > high.x || low.y > high.y) {
        return;  // It holds no point, and may lie too far off for an `int` to count the way.
    }
    const Vec2 slope = -plan(normal) / normal.y;
    for (int row = static_cast<int>(low.y); row <= high.y; ++row) {
        for (int column = static_cast<int>(low.x); column <= high.x; ++column) {
            const Vec2 point = result.position(column, row);
            const auto is_left_out = [&](Vec3 from, Vec3 to) {
                return cross_2d(plan(from) - point, plan(to) - point) * normal.y > 0.0;
            };
            const double height = a.y + dot(slope, point - plan(a));
            if (height > result.points(column, row).height && !is_left_out(a, b) &&
                !is_left_out(b, c) && !is_left_out(c, a)) {
                result.points(column, row) = {height, slope, surface};
            }
        }
    }
}

}  // namespace

Survey survey(const Terrain& terrain, const Box2& area, int points_across) {
    const Vec2 size = area.size();
    const double spacing = std::max({size.x, size.y, 1e-6}) / points_across;
    const Vec2 counts = glm::max(glm::round(size / spacing), 1.0);
    // Off centre by odd amounts, so that points do not fall on the edges of a regular mesh.
    const Vec2 first = area.centre() - spacing * (counts / 2.0 - Vec2(0.4731, 0.5177));
    Survey result{.points = {static_cast<int>(counts.x), static_cast<int>(counts.y)},
                  .corner = first,
                  .spacing = spacing};
    for (const TerrainPart& part : terrain.parts) {
        const auto corner = [&part](std::size_t i) {
            return Vec3(part.mesh.vertices[part.mesh.indices[i]].position);
        };
        for (std::size_t i = 0; i < part.mesh.indices.size(); i += 3) {
            record_triangle({corner(i), corner(i + 1), corner(i + 2)}, part.surface, result);
        }
    }
    return result;
}

}  // namespace lipout
