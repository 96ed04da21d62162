#include <lipout/scene/terrain_edge.hpp>

#include <algorithm>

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

}  // namespace lipout
