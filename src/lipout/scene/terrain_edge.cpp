#include <lipout/scene/terrain_edge.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace lipout {

std::vector<Vec3> terrain_border(const BakedCourse& course) {
    const Vec2 centre = plan(course.bounds.centre());
    const Vec2 half = plan(course.bounds.size()) / 2.0;
    if (half.x <= 0.0 || half.y <= 0.0) {
        return {};
    }
    // Where a point lies in the rectangle, from -1 to 1 each way.
    const auto place = [&](Vec3 point) { return (plan(point) - centre) / half; };
    std::vector<Vec3> border;
    for (const GroundPiece& piece : course.ground) {
        for (const Vertex& vertex : piece.mesh->vertices) {
            const Vec2 out = abs(place(vertex.position));
            if (std::max(out.x, out.y) > 1.0 - 2e-5) {
                border.emplace_back(vertex.position);
            }
        }
    }
    std::ranges::sort(border, {}, [&](Vec3 point) { return heading_of(place(point)); });
    border.erase(std::unique(border.begin(), border.end()), border.end());

    for (std::size_t i = 0; i < border.size(); ++i) {
        const Vec3 middle = (border[i] + border[(i + 1) % border.size()]) / 2.0;
        const Vec2 out = abs(place(middle));
        const auto ground = course.world.ground_at(mix(plan(middle), centre, 1e-4));
        if (std::max(out.x, out.y) < 0.999 || !ground ||
            std::abs(ground->position.y - middle.y) > 2e-3 * length(half)) {
            return {};
        }
    }
    return border;
}

Mesh terrain_banks(const World& world, std::span<const MeshPointer> outlines, double floor) {
    Mesh banks;
    for (const MeshPointer& mesh : outlines) {
        for (std::size_t i = 0; i < mesh->indices.size(); ++i) {
            const auto corner = [&](std::size_t k) {
                return Vec3{mesh->vertices[mesh->indices[i - i % 3 + (i + k) % 3]].position};
            };
            const Vec3 from = corner(0);
            const Vec3 to = corner(1);
            const Vec3 middle = (from + to) / 2.0;
            const double side = cross_2d(plan(to - from), plan(corner(2) - from));
            if (std::abs(side) < 1e-3 * dot(to - from, to - from)) {
                continue;  // The triangle is a wall.
            }
            const Vec3 step =
                at_height(perpendicular(plan(to - from)) * std::copysign(0.01, -side), 0.0);
            const double drop = 0.05 * distance(from, to) + 0.01;
            if (world.ground_at(plan(middle + step)) ||
                world.ground_below(middle - step - drop * up)) {
                continue;
            }
            const std::size_t first = banks.vertices.size();
            for (const Vec3 top : {from, to}) {
                banks.vertices.push_back({top, normalize(step), rgb(0x8A7450)});
                banks.vertices.push_back(
                    {at_height(plan(top), floor), normalize(step), rgb(0x6A5A44)});
            }
            add_quad(banks, first + (side < 0.0 ? 0 : 1), first + (side < 0.0 ? 1 : 0),
                     first + (side < 0.0 ? 3 : 2), first + (side < 0.0 ? 2 : 3));
        }
    }
    return banks;
}

}  // namespace lipout
