#include <lipout/course/survey.hpp>

#include <algorithm>
#include <array>

namespace lipout {
namespace {

void record_triangle(const std::array<Vec3, 3>& corners, std::optional<SurfaceId> surface,
                     Survey& result) {
    const auto& [a, b, c] = corners;
    const Vec2 last(result.points.columns() - 1, result.points.rows() - 1);
    const Vec2 low = glm::max(
        glm::ceil((plan(glm::min(a, glm::min(b, c))) - result.corner) / result.spacing), Vec2{});
    const Vec2 high = glm::min(
        glm::floor((plan(glm::max(a, glm::max(b, c))) - result.corner) / result.spacing), last);
    const Vec3 normal = cross(b - a, c - a);
    if (low.x > high.x || low.y > high.y || normal.y == 0.0) {
        return;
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
