#include <lipout/course/bake.hpp>

#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/landscape.hpp>
#include <lipout/course/mowing.hpp>
#include <lipout/course/planting.hpp>
#include <lipout/course/tile.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

namespace {

std::vector<GroundPiece> pieces_of_landscape(const Landscape& landscape, const Box2& extent) {
    const std::vector<Box2> tiles = tiles_covering(extent);
    std::vector<std::vector<GroundPiece>> meshed(tiles.size());
    parallel_for(tiles.size(), 0, [&](std::size_t i) {
        meshed[i] = mesh_tile(landscape_of_tile(landscape, tiles[i]), tiles[i]);
    });
    std::vector<GroundPiece> pieces;
    for (const std::vector<GroundPiece>& tile : meshed) {
        pieces.insert(pieces.end(), tile.begin(), tile.end());
    }
    return pieces;
}

std::vector<GroundPiece> pieces_of_terrain(const Course& course) {
    const std::shared_ptr<const Terrain> terrain =
        course.mow ? std::make_shared<const Terrain>(mown(*course.terrain, course.holes))
                   : course.terrain.pointer();
    std::vector<GroundPiece> pieces;
    for (const TerrainPart& part : terrain->parts) {
        if (!part.mesh.indices.empty()) {
            pieces.push_back({.mesh = {terrain, &part.mesh},
                              .surface = part.surface.value_or(course.ground.surface),
                              .bounds = bounds_of(part.mesh),
                              .own_colors = part.own_colors,
                              .texture = part.texture.pointer()});
        }
    }
    return pieces;
}

World world_of(const std::vector<GroundPiece>& pieces) {
    std::size_t vertex_count = 0;
    std::size_t triangle_count = 0;
    for (const GroundPiece& piece : pieces) {
        vertex_count += piece.mesh->vertices.size();
        triangle_count += piece.mesh->triangle_count();
    }
    std::vector<Vec3f> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<SurfaceId> surfaces;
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
    return {vertices, indices, surfaces};
}

std::vector<Vec3> border_of(const std::vector<GroundPiece>& pieces, const Box2& extent) {
    const Box2 inner = grown(extent, -lattice_step / 2.0);
    std::vector<Vec3> border;
    for (const GroundPiece& piece : pieces) {
        for (const Vertex& vertex : piece.mesh->vertices) {
            if (!inner.contains(plan(vertex.position))) {
                border.emplace_back(vertex.position);
            }
        }
    }
    std::ranges::sort(border, {},
                      [&](Vec3 point) { return heading_of(plan(point) - extent.centre()); });
    border.erase(std::unique(border.begin(), border.end()), border.end());
    return border;
}

std::optional<Vec3> on_floor(const World& world, const Spot& spot) {
    const std::optional<GroundPoint> ground =
        spot.height ? world.ground_near(at_height(spot.position, *spot.height))
                    : world.ground_at(spot.position);
    return ground ? std::optional(ground->position) : std::nullopt;
}

/// The hole with its cup at one of its pins.
BakedHole cut_at(BakedHole hole, std::size_t pin) {
    hole.cup = hole.line.back() = hole.pins[pin];
    hole.length = 0.0;
    for (std::size_t i = 1; i < hole.line.size(); ++i) {
        hole.length += distance(plan(hole.line[i - 1]), plan(hole.line[i]));
    }
    return hole;
}

std::optional<BakedHole> baked_hole(const Hole& hole, const World& world) {
    BakedHole baked{.number = hole.number, .name = hole.name, .par = hole.par};
    for (const Spot& pin : hole.pins) {
        if (const std::optional<Vec3> point = on_floor(world, pin)) {
            baked.pins.push_back(*point);
        }
    }
    const std::optional<Vec3> tee = hole.tee ? on_floor(world, *hole.tee) : std::nullopt;
    if (!tee || baked.pins.empty()) {
        return std::nullopt;
    }
    baked.tee = *tee;
    baked.line = {*tee};
    for (const Vec2 turn : hole.turns) {
        const double height = baked.line.back().y;
        baked.line.push_back(on_floor(world, {turn, height}).value_or(at_height(turn, height)));
    }
    baked.line.emplace_back();
    return cut_at(std::move(baked), 0);
}

World with_cups_of(const World& world, const std::vector<BakedHole>& holes) {
    std::vector<Cup> cups;
    cups.reserve(holes.size());
    for (const BakedHole& hole : holes) {
        cups.push_back({.centre = hole.cup});
    }
    return world.with_cups(cups);
}

}  // namespace

BakedCourse bake(const Course& course) {
    BakedCourse baked{.course = course};
    const Landscape landscape(course);
    baked.ground = course.terrain ? pieces_of_terrain(course)
                                  : pieces_of_landscape(landscape, course.ground.extent);
    for (const GroundPiece& piece : baked.ground) {
        baked.bounds.add(piece.bounds.low);
        baked.bounds.add(piece.bounds.high);
    }
    const Box2 extent{plan(baked.bounds.low), plan(baked.bounds.high)};
    if (!course.terrain) {
        baked.border = border_of(baked.ground, extent);
    }
    baked.world = world_of(baked.ground);

    for (const Tree& tree : trees_of(course, landscape, extent)) {
        if (const std::optional<GroundPoint> ground = baked.world.ground_at(tree.position)) {
            baked.trees.push_back(planted(tree, ground->position.y));
        }
    }
    for (const Hole& hole : course.holes) {
        if (std::optional<BakedHole> playable = baked_hole(hole, baked.world)) {
            baked.holes.push_back(std::move(*playable));
        }
    }
    baked.world = with_cups_of(baked.world, baked.holes);
    return baked;
}

BakedCourse with_pins(BakedCourse baked, std::uint64_t seed) {
    for (std::size_t i = 0; i < baked.holes.size(); ++i) {
        BakedHole& hole = baked.holes[i];
        const int pin = Rng(seed, i).below(static_cast<int>(hole.pins.size()));
        hole = cut_at(std::move(hole), pin);
    }
    baked.world = with_cups_of(baked.world, baked.holes);
    return baked;
}

}  // namespace lipout
