#include <lipout/course/mowing.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/course/placement.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// A shape in the plan, given by the distance to its edge: negative inside, and never overstated.
struct Lawn {
    SurfaceId surface = SurfaceId::fairway;
    double detail = 1.0;  ///< The length of the straight pieces of its edge.
    std::function<double(Vec2)> distance_to;
};

/// The lawns of a straight hole, the lowest first. They shrink with a short hole.
std::vector<Lawn> lawns_of(Vec2 tee, Vec2 cup) {
    const double way = distance(tee, cup);
    const Vec2 forwards = (cup - tee) / way;
    if (way < longest_putting_hole) {
        const auto round_both = [=](Vec2 point) {
            return distance(point, (tee + cup) / 2.0) - way;
        };
        return {{SurfaceId::green, way / 8.0, round_both}};
    }
    const double green_radius = std::min(0.8 * std::sqrt(way), 14.0);
    const double half_width = std::min(1.2 * green_radius, 0.06 * way + 0.5 * green_radius);
    const double tee_radius = std::min(0.04 * way, 4.0);
    const double detail = green_radius / 8.0;

    // x is to the side of the line of play and y along it, from the tee.
    const auto along = [=](Vec2 point) {
        return Vec2(cross_2d(forwards, point - tee), dot(forwards, point - tee));
    };
    const auto fairway = [=](Vec2 point) {
        const Vec2 at = along(point);
        const double y = std::clamp(at.y, std::min(0.1 * way + half_width, way), way);
        const double sway = 0.3 * half_width * portable::sin((way - y) / (2.5 * half_width));
        const double swell = 1.0 + 0.18 * portable::cos((way - y) / (1.7 * half_width));
        return 0.8 * (distance(at, {sway, y}) - swell * half_width);
    };
    const auto green = [=](double margin) {
        return [=](Vec2 point) {
            const Vec2 at = (along(point) - Vec2(0.0, way)) / green_radius;
            const Vec2 bent{at.x + 0.15 * portable::sin(1.8 * at.y + 0.6), 0.85 * at.y};
            return 0.8 * ((length(bent) - 0.9) * green_radius - margin);
        };
    };
    const auto tee_box = [=](Vec2 point) {
        const Vec2 outside = glm::abs(along(point)) - tee_radius * Vec2(0.5, 0.9);
        return length(glm::max(outside, 0.0)) + std::min(std::max(outside.x, outside.y), 0.0) -
               0.35 * tee_radius;
    };
    return {{SurfaceId::fairway, 2.0 * detail, fairway},
            {SurfaceId::fringe, detail, green(0.1 * green_radius)},
            {SurfaceId::green, detail, green(0.0)},
            {SurfaceId::tee, tee_radius / 5.0, tee_box}};
}

struct MownTriangle {
    std::array<std::uint32_t, 3> corners{};
    std::optional<SurfaceId> surface;

    /// The same triangle, starting at another corner.
    [[nodiscard]] std::array<std::uint32_t, 3> from(int first) const {
        return {corners[first], corners[(first + 1) % 3], corners[(first + 2) % 3]};
    }
};

/// Cuts triangles along the edge of one lawn. Whether and where a side is cut depends on that side
/// alone, so neighbours agree and no crack opens.
class Mower {
public:
    Mower(const Lawn& lawn, std::vector<Vertex>& vertices) : lawn_(lawn), vertices_(vertices) {
        distances_.reserve(vertices.size());
        for (const Vertex& vertex : vertices) {
            distances_.push_back(lawn.distance_to(plan(vertex.position)));
        }
    }

    std::vector<MownTriangle> mow(const std::vector<MownTriangle>& triangles) && {
        done_.reserve(triangles.size());
        for (const MownTriangle& triangle : triangles) {
            refine(triangle, 0);
        }
        return std::move(done_);
    }

private:
    /// Halves long sides near the lawn's edge until straight cuts can follow it.
    void refine(const MownTriangle& triangle, int depth) {
        constexpr int deepest = 64;
        int longest = -1;
        double most = lawn_.detail;
        for (int side = 0; side < 3 && depth < deepest; ++side) {
            const auto [a, b, c] = triangle.from(side);
            const double size = plan_distance(vertices_[a].position, vertices_[b].position);
            if (size > most && std::min(std::abs(distances_[a]), std::abs(distances_[b])) < size) {
                longest = side;
                most = size;
            }
        }
        if (longest < 0) {
            cut(triangle);
            return;
        }
        const auto [a, b, c] = triangle.from(longest);
        const std::uint32_t middle = between(a, b, false);
        refine({{a, middle, c}, triangle.surface}, depth + 1);
        refine({{middle, b, c}, triangle.surface}, depth + 1);
    }

    void cut(const MownTriangle& triangle) {
        const auto is_in = [this](std::uint32_t vertex) { return distances_[vertex] < 0.0; };
        const auto surface_at = [&](std::uint32_t vertex) {
            return is_in(vertex) ? lawn_.surface : triangle.surface;
        };
        for (int lone = 0; lone < 3; ++lone) {
            const auto [a, b, c] = triangle.from(lone);
            if (is_in(a) != is_in(b) && is_in(a) != is_in(c)) {
                const std::uint32_t ab = between(a, b, true);
                const std::uint32_t ac = between(a, c, true);
                done_.push_back({{a, ab, ac}, surface_at(a)});
                done_.push_back({{ab, b, c}, surface_at(b)});
                done_.push_back({{ab, c, ac}, surface_at(b)});
                return;
            }
        }
        done_.push_back({triangle.corners, surface_at(triangle.corners[0])});
    }

    /// The one vertex on a side: where the lawn's edge crosses it, or else in its middle.
    std::uint32_t between(std::uint32_t a, std::uint32_t b, bool at_edge) {
        // Ordered by place, so that both copies of a side on a seam give the same bits.
        const Vec3f from = vertices_[a].position;
        const Vec3f to = vertices_[b].position;
        if (std::tie(to.x, to.z) < std::tie(from.x, from.z)) {
            std::swap(a, b);
        }
        const auto [entry, is_new] = made_.try_emplace(
            std::uint64_t{a} << 32 | b, static_cast<std::uint32_t>(vertices_.size()));
        if (is_new) {
            // Not too near an end: rounding would tilt a sliver, and the ball would hop on it.
            const double share =
                at_edge ? std::clamp(distances_[a] / (distances_[a] - distances_[b]), 0.05, 0.95)
                        : 0.5;
            const Vertex first = vertices_[a];
            const Vertex second = vertices_[b];
            vertices_.push_back({mix(Vec3(first.position), Vec3(second.position), share),
                                 normalize(mix(first.normal, second.normal, share)),
                                 blend(first.color, second.color, share),
                                 mix(first.uv, second.uv, share)});
            distances_.push_back(lawn_.distance_to(plan(vertices_.back().position)));
        }
        return entry->second;
    }

    const Lawn& lawn_;
    std::vector<Vertex>& vertices_;
    std::vector<double> distances_;
    std::unordered_map<std::uint64_t, std::uint32_t> made_;
    std::vector<MownTriangle> done_;
};

/// Adds to `parts` one for each surface that the lawns leave on `part`.
void mow_part(const TerrainPart& part, const std::vector<Lawn>& lawns,
              std::vector<TerrainPart>& parts) {
    std::vector<Vertex> vertices = part.mesh.vertices;
    std::vector<MownTriangle> triangles(part.mesh.triangle_count());
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        std::copy_n(&part.mesh.indices[3 * i], 3, triangles[i].corners.begin());
    }
    std::vector<std::optional<SurfaceId>> surfaces{std::nullopt};
    for (const Lawn& lawn : lawns) {
        triangles = Mower(lawn, vertices).mow(triangles);
        if (std::ranges::count(surfaces, lawn.surface) == 0) {
            surfaces.emplace_back(lawn.surface);
        }
    }

    constexpr std::uint32_t unused = UINT32_MAX;
    for (const std::optional<SurfaceId>& surface : surfaces) {
        Mesh mesh;
        std::vector<std::uint32_t> renumbered(vertices.size(), unused);
        for (const MownTriangle& triangle : triangles) {
            for (int i = 0; i < 3 && triangle.surface == surface; ++i) {
                std::uint32_t& index = renumbered[triangle.corners[i]];
                if (index == unused) {
                    index = static_cast<std::uint32_t>(mesh.vertices.size());
                    mesh.vertices.push_back(vertices[triangle.corners[i]]);
                }
                mesh.indices.push_back(index);
            }
        }
        if (!mesh.indices.empty()) {
            parts.push_back({part.name, std::move(mesh), surface, part.own_colors, part.texture});
        }
    }
}

}  // namespace

Terrain mown(const Terrain& terrain, std::span<const Hole> holes) {
    std::vector<Lawn> lawns;
    for (const Hole& hole : holes) {
        constexpr double shortest = 0.05;
        if (hole.has_both_ends() &&
            distance(hole.tee->position, hole.pins.front().position) > shortest) {
            std::ranges::move(lawns_of(hole.tee->position, hole.pins.front().position),
                              std::back_inserter(lawns));
        }
    }
    std::erase_if(lawns, [&terrain](const Lawn& lawn) {
        const SurfaceId named = lawn.surface == SurfaceId::fringe ? SurfaceId::green : lawn.surface;
        return std::ranges::count(terrain.parts, named, &TerrainPart::surface) > 0;
    });
    // No hole's fairway may run over another's green.
    std::stable_partition(lawns.begin(), lawns.end(),
                          [](const Lawn& lawn) { return lawn.surface == SurfaceId::fairway; });

    Terrain result{.origin = terrain.origin, .field = terrain.field};
    for (const TerrainPart& part : terrain.parts) {
        if (part.surface) {
            result.parts.push_back(part);
        } else {
            mow_part(part, lawns, result.parts);
        }
    }
    return result;
}

}  // namespace lipout
