#include <lipout/course/floors.hpp>

#include <lipout/core/pause.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace lipout {

TriangleLists::TriangleLists(std::span<const GroundPiece> pieces) {
    std::size_t vertex_count = 0;
    std::size_t triangle_count = 0;
    for (const GroundPiece& piece : pieces) {
        vertex_count += piece.mesh->vertices.size();
        triangle_count += piece.mesh->triangle_count();
    }
    vertices.reserve(vertex_count);
    indices.reserve(3 * triangle_count);
    surfaces.reserve(triangle_count);
    for (const GroundPiece& piece : pieces) {
        for (const std::uint32_t index : piece.mesh->indices) {
            indices.push_back(static_cast<std::uint32_t>(vertices.size()) + index);
        }
        for (const Vertex& vertex : piece.mesh->vertices) {
            vertices.push_back(vertex.position);
        }
        surfaces.insert(surfaces.end(), piece.mesh->triangle_count(), piece.surface);
    }
}

const World& Floor::world() const {
    std::call_once(built_, [this] {
        const Unpaused whole;
        const TriangleLists lists({&piece_, 1});
        world_.emplace(lists.vertices, lists.indices, lists.surfaces, 1);
    });
    return *world_;
}

Floors floors_within(const Floors& floors, const Box2& box) {
    Floors near;
    std::ranges::copy_if(floors, std::back_inserter(near), [&](const auto& floor) {
        return overlap(plan_of(floor->piece().bounds), box);
    });
    return near;
}

std::optional<GroundPoint> floor_of(const World& world, const Spot& spot) {
    return spot.height ? world.ground_near(at_height(spot.position, *spot.height))
                       : world.ground_at(spot.position);
}

std::optional<GroundPoint> floor_of(const Floors& floors, const Spot& spot) {
    std::vector<GroundPoint> found;
    double buried_below = -HUGE_VAL;
    for (const std::shared_ptr<const Floor>& floor : floors) {
        if (!plan_of(floor->piece().bounds).contains(spot.position)) {
            continue;
        }
        if (const std::optional<GroundPoint> point = floor_of(floor->world(), spot)) {
            found.push_back(*point);
            if (floor->buries()) {
                buried_below = std::max(buried_below, point->position.y);
            }
        }
    }
    std::erase_if(found, [&](const GroundPoint& point) { return point.position.y < buried_below; });
    if (found.empty()) {
        return std::nullopt;
    }
    return *std::ranges::min_element(found, {}, [&](const GroundPoint& point) {
        return spot.height ? std::abs(point.position.y - *spot.height) : -point.position.y;
    });
}

double floor_height(const Floors& floors, const Spot& spot) {
    const std::optional<GroundPoint> floor = floor_of(floors, spot);
    return floor ? floor->position.y : spot.height.value_or(0.0);
}

}  // namespace lipout
