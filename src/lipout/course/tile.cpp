#include <lipout/course/tile.hpp>

#include <lipout/course/triangulation.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

namespace lipout {

namespace {

constexpr double tile_size = 64.0;            ///< Metres.
constexpr double longest_ground_edge = 24.0;  ///< Metres, however flat the ground.

/// How closely triangles follow the landscape, in metres.
struct Fineness {
    double error = 0.0;
    double shortest_edge = 0.0;  ///< No shorter edge is split.
};

Fineness golf_fineness(SurfaceId surface) {
    switch (surface) {
        case SurfaceId::green:
        case SurfaceId::carpet:
            return {0.002, 0.4};
        case SurfaceId::fringe:
        case SurfaceId::tee:
            return {0.006, 0.6};
        case SurfaceId::rough:
            return {0.08, 1.6};
        case SurfaceId::out_of_bounds:
            return {0.2, 3.0};
        default:
            return {0.025, 1.0};
    }
}

Fineness fineness_on(const Landscape& landscape, SurfaceId surface, double coarseness) {
    const Fineness golf = golf_fineness(surface);
    const double scale = landscape.scale();
    return {golf.error * scale * coarseness * coarseness, golf.shortest_edge * scale * coarseness};
}

/// About how many triangles a square metre takes at a point. A chord of length h misses ground of
/// curvature k by k h² / 8.
double triangle_density(const Landscape& landscape, Vec2 point, double coarseness) {
    const Fineness fineness =
        fineness_on(landscape, landscape.surface_of(landscape.patch_at(point)), coarseness);
    const double step = fineness.shortest_edge;
    const double twice_here = 2.0 * landscape.height(point);
    double curvature = 1e-12;
    for (const Vec2 way : {Vec2(step, 0.0), Vec2(0.0, step)}) {
        const double sum = landscape.height(point - way) + landscape.height(point + way);
        curvature = std::max(curvature, std::abs(sum - twice_here) / (step * step));
    }
    const double edge =
        std::min(std::max(std::sqrt(8.0 * fineness.error / curvature), step), longest_ground_edge);
    constexpr double triangles_a_square = 5.0;  // Of one edge a side; fitted to baked ground.
    return triangles_a_square / (edge * edge);
}

LatticePoint on_lattice(Vec2 point) {
    return {std::llround(point.x / lattice_step), std::llround(point.y / lattice_step)};
}

Vec2 in_metres(LatticePoint point) {
    return Vec2{point.x, point.y} * lattice_step;
}

/// Where an edge ends in a tile or crosses its sides, in order along the edge. Both tiles of a side
/// do the same sums, so they find the same point.
std::vector<Vec2> stops_in_tile(const PlanEdge& edge, const Box2& tile) {
    const Vec2 along = edge.to - edge.from;
    std::vector<Vec2> stops{edge.from, edge.to};
    for (const int axis : {0, 1}) {
        for (const double side : {tile.low[axis], tile.high[axis]}) {
            if ((edge.from[axis] - side) * (edge.to[axis] - side) < 0.0) {
                const double share = (side - edge.from[axis]) / along[axis];
                stops.push_back(in_metres(on_lattice(edge.from + share * along)));
            }
        }
    }
    std::erase_if(stops, [&](Vec2 stop) { return !tile.contains(stop); });
    std::ranges::stable_sort(stops, {}, [along](Vec2 stop) { return dot(stop, along); });
    return stops;
}

/// Greedy insertion (Garland and Heckbert 1995): edges and then triangles are split where they are
/// furthest from the landscape, until all are near enough.
class TileMesher {
public:
    TileMesher(const Landscape& landscape, const Box2& tile, double coarseness)
        : landscape_(landscape),
          tile_(tile),
          coarseness_(coarseness),
          net_(on_lattice(tile.low), on_lattice(tile.high)) {}

    std::vector<GroundPiece> mesh() {
        cut_along_edges();
        for (const Vec2 landmark : landscape_.heights().landmarks()) {
            if (grown(tile_, -0.25).contains(landmark)) {
                net_.insert(on_lattice(landmark));
            }
        }
        for (bool split = true; split;) {
            split = false;
            for (int triangle = 0; triangle < net_.triangle_count(); ++triangle) {
                if (net_.take_changed(triangle) && net_.is_inside(triangle)) {
                    split = refine(triangle) || split;
                }
            }
        }
        return pieces();
    }

private:
    [[nodiscard]] Fineness fineness_of(SurfaceId surface) const {
        return fineness_on(landscape_, surface, coarseness_);
    }

    Vec3 position(int vertex) {
        while (std::ssize(positions_) <= vertex) {
            const Vec2 point = in_metres(net_.point(static_cast<int>(positions_.size())));
            positions_.push_back(at_height(point, landscape_.height(point)));
        }
        return positions_[vertex];
    }

    [[nodiscard]] Vec2 middle_of(int triangle) const {
        const auto [a, b, c] = net_.corners(triangle);
        return (in_metres(net_.point(a)) + in_metres(net_.point(b)) + in_metres(net_.point(c))) /
               3.0;
    }

    [[nodiscard]] bool is_on_side(Vec2 point) const {
        return !grown(tile_, -lattice_step / 2.0).contains(point);
    }

    /// Appends the points strictly between two that a line needs in order to lie on the ground.
    /// With no `surface`, each point is held to that of the ground it is on.
    void follow_ground(Vec2 from, Vec2 to, std::optional<SurfaceId> surface,
                       std::vector<Vec2>& points) const {
        const double length = distance(from, to);
        const int steps = std::clamp(static_cast<int>(length / landscape_.scale()), 2, 64);
        const Vec2 heights{landscape_.height(from), landscape_.height(to)};
        std::optional<Vec2> split;
        if (length > longest_ground_edge) {
            split = (from + to) / 2.0;
        }
        double worst = 1.0;
        for (int step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const Vec2 point = from + share * (to - from);
            const Fineness fineness =
                fineness_of(surface ? *surface : landscape_.surface_of(landscape_.patch_at(point)));
            if (length > fineness.shortest_edge) {
                const double error =
                    std::abs(landscape_.height(point) - glm::mix(heights.x, heights.y, share));
                if (error > worst * fineness.error) {
                    worst = error / fineness.error;
                    split = point;
                }
            }
        }
        if (split) {
            const Vec2 point = in_metres(on_lattice(*split));
            follow_ground(from, point, surface, points);
            points.push_back(point);
            follow_ground(point, to, surface, points);
        }
    }

    /// The points that the patches' edges put on the tile's sides must be in place already.
    void follow_sides() {
        for (const int axis : {0, 1}) {
            for (const double side : {tile_.low[axis], tile_.high[axis]}) {
                std::vector<Vec2> stops;
                for (int vertex = 0; vertex < net_.vertex_count(); ++vertex) {
                    if (in_metres(net_.point(vertex))[axis] == side) {
                        stops.push_back(in_metres(net_.point(vertex)));
                    }
                }
                std::ranges::stable_sort(stops, {}, [axis](Vec2 stop) { return stop[1 - axis]; });
                std::vector<Vec2> points;
                for (const PlanEdge& edge : edges_of(stops, false)) {
                    follow_ground(edge.from, edge.to, std::nullopt, points);
                }
                for (const Vec2 point : points) {
                    net_.insert(on_lattice(point));
                }
            }
        }
    }

    /// The vertices along the part of an edge that is in the tile.
    std::vector<int> insert_edge(const PlanEdge& edge, SurfaceId surface) {
        std::vector<int> chain;
        std::optional<Vec2> last;
        for (const Vec2 stop : stops_in_tile(edge, tile_)) {
            std::vector<Vec2> points;
            if (last) {
                follow_ground(*last, stop, surface, points);
                std::erase_if(points, [this](Vec2 point) { return is_on_side(point); });
            }
            points.push_back(stop);
            for (const Vec2 point : points) {
                chain.push_back(net_.insert(on_lattice(point)));
            }
            last = stop;
        }
        return chain;
    }

    void cut_along_edges() {
        std::vector<std::vector<int>> chains;
        for (const Shared<Patch>& patch : landscape_.patches()) {
            for (const EdgeTree* tree : {&patch->footprint.outline(), &patch->footprint.holes()}) {
                for (const PlanEdge& edge : tree->edges_near(tile_)) {
                    chains.push_back(insert_edge(edge, patch->surface));
                }
            }
        }
        follow_sides();
        for (const std::vector<int>& chain : chains) {
            for (std::size_t i = 1; i < chain.size(); ++i) {
                net_.constrain(chain[i - 1], chain[i]);
            }
        }
    }

    [[nodiscard]] double error_at(Vec3 point) const {
        return std::abs(landscape_.height(plan(point)) - point.y);
    }

    /// At the middle of an edge, which is asked for again whenever a triangle beside it changes.
    double error_between(int from, int to) {
        const auto key = static_cast<std::uint64_t>(std::min(from, to)) << 32 | std::max(from, to);
        const auto [entry, is_new] = edge_errors_.try_emplace(key);
        if (is_new) {
            entry->second = error_at((position(from) + position(to)) / 2.0);
        }
        return entry->second;
    }

    /// Returns whether it added a vertex.
    bool refine(int triangle) {
        const std::array vertices = net_.corners(triangle);
        const std::array corners{position(vertices[0]), position(vertices[1]),
                                 position(vertices[2])};
        const Fineness fineness =
            fineness_of(landscape_.surface_of(landscape_.patch_at(middle_of(triangle))));
        std::optional<Vec2> split;
        double worst = fineness.error;
        const auto probe = [&](Vec3 point, double error) {
            if (error > worst) {
                worst = error;
                split = plan(point);
            }
        };
        double longest = 0.0;
        for (int side = 0; side < 3; ++side) {
            const Vec3 from = corners[side];
            const Vec3 to = corners[(side + 1) % 3];
            const double length = plan_distance(from, to);
            longest = std::max(longest, length);
            if (!net_.is_fixed(triangle, side) && length > fineness.shortest_edge) {
                probe((from + to) / 2.0,
                      std::max(length - longest_ground_edge, 0.0) +
                          error_between(vertices[side], vertices[(side + 1) % 3]));
            }
        }
        // A point in the middle of a sliver would only make more of them.
        const double twice_area =
            cross_2d(plan(corners[1] - corners[0]), plan(corners[2] - corners[0]));
        if (twice_area > longest * fineness.shortest_edge) {
            const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0;
            probe(middle, error_at(middle));
        }
        if (!split || is_on_side(in_metres(on_lattice(*split)))) {
            return false;
        }
        const int count = net_.vertex_count();
        return net_.insert(on_lattice(*split)) == count;
    }

    std::vector<GroundPiece> pieces() {
        std::map<std::pair<SurfaceId, bool>, Mesh> meshes;  // By whether they have a colour too.
        std::map<std::pair<int, const Patch*>, std::uint32_t> indices;
        std::vector<std::optional<Vec3>> normals(net_.vertex_count());
        for (int triangle = 0; triangle < net_.triangle_count(); ++triangle) {
            if (!net_.is_inside(triangle)) {
                continue;
            }
            const Patch* patch = landscape_.patch_at(middle_of(triangle));
            const SurfaceId surface = landscape_.surface_of(patch);
            const Vec2 along = patch != nullptr ? patch->mowing : Vec2{0.0, -1.0};
            const bool colored = patch != nullptr && patch->color;
            Mesh& mesh = meshes[{surface, colored}];
            const auto [a, b, c] = net_.corners(triangle);
            for (const int vertex : {a, c, b}) {  // Seen from above, the plan's y points down.
                const auto [entry, is_new] = indices.try_emplace(
                    {vertex, patch}, static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.indices.push_back(entry->second);
                if (is_new) {
                    const Vec2 point = plan(position(vertex));
                    std::optional<Vec3>& normal = normals[vertex];
                    normal = normal ? *normal : landscape_.normal(point);
                    mesh.vertices.push_back(
                        {.position = position(vertex),
                         .normal = surface == SurfaceId::water ? up : *normal,
                         .color = colored ? *patch->color : Color{},
                         .uv = Vec2{cross_2d(along, point), dot(along, point)}});
                }
            }
        }
        std::vector<GroundPiece> pieces;
        for (auto& [kind, mesh] : meshes) {
            const Box3 bounds = bounds_of(mesh);
            pieces.push_back(
                {std::make_shared<const Mesh>(std::move(mesh)), kind.first, bounds, kind.second});
        }
        return pieces;
    }

    const Landscape& landscape_;
    Box2 tile_;
    double coarseness_;
    Triangulation net_;
    std::vector<Vec3> positions_;
    std::unordered_map<std::uint64_t, double> edge_errors_;
};

}  // namespace

std::vector<Box2> tiles_covering(const Box2& extent) {
    const Box2 whole{glm::floor(extent.low), glm::ceil(extent.high)};
    const glm::ivec2 first{glm::floor(whole.low / tile_size)};
    const glm::ivec2 end{glm::ceil(whole.high / tile_size)};
    std::vector<Box2> tiles;
    for (int row = first.y; row < end.y; ++row) {
        for (int column = first.x; column < end.x; ++column) {
            const Vec2 corner = Vec2{column, row} * tile_size;
            tiles.push_back(
                {glm::max(corner, whole.low), glm::min(corner + tile_size, whole.high)});
        }
    }
    return tiles;
}

Landscape landscape_of_tile(const Landscape& whole, const Box2& tile) {
    return whole.within(grown(tile, 0.5));  // Normals look a little past the sides.
}

double expected_triangles(const Landscape& landscape, const Box2& tile, double coarseness) {
    // A rank-1 lattice, which no straight edge or regular swell lines up with.
    constexpr int samples = 13;
    double density = 0.0;
    for (int i = 0; i < samples; ++i) {
        const Vec2 share = (Vec2(i, i * 5 % samples) + 0.5) / double{samples};
        density += triangle_density(landscape, tile.low + share * tile.size(), coarseness);
    }
    return density / samples * tile.size().x * tile.size().y;
}

std::vector<GroundPiece> mesh_tile(const Landscape& landscape, const Box2& tile,
                                   double coarseness) {
    return TileMesher(landscape, tile, coarseness).mesh();
}

}  // namespace lipout
