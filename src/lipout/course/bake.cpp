#include <lipout/course/bake.hpp>

#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/boundaries.hpp>
#include <lipout/course/climate_data.hpp>
#include <lipout/course/construction.hpp>
#include <lipout/course/landscape.hpp>
#include <lipout/course/mowing.hpp>
#include <lipout/course/planting.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/course/tile.hpp>
#include <lipout/course/trees.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <span>
#include <utility>

namespace lipout {

namespace {

/// A share of the ground, with all that its triangles depend on.
struct BakedTile {
    Box2 box;
    Landscape landscape;
    double expected = 0.0;  ///< Triangles, at a coarseness of 1.
    double coarseness = 1.0;
    Floors floors;
};

Floors floors_from(const std::vector<GroundPiece>& pieces) {
    Floors floors;
    for (const GroundPiece& piece : pieces) {
        floors.push_back(std::make_shared<const Floor>(piece, false));
    }
    return floors;
}

/// 1 for any real course. It is more for ground so vast and bumpy that it would pass the budget.
double coarseness_for(const std::vector<BakedTile>& tiles) {
    constexpr double triangle_budget = 1'500'000.0;
    constexpr double coarsest = 512.0;  // Every edge is then as long as any may be.
    std::vector<double> counts(tiles.size());
    std::ranges::transform(tiles, counts.begin(), &BakedTile::expected);
    double coarseness = 1.0;
    while (std::accumulate(counts.begin(), counts.end(), 0.0) > triangle_budget &&
           coarseness < coarsest) {
        coarseness *= 1.5;
        parallel_for(tiles.size(), 0, [&](std::size_t i) {
            counts[i] = expected_triangles(tiles[i].landscape, tiles[i].box, coarseness);
        });
    }
    return coarseness;
}

std::vector<BakedTile> bake_tiles(const Landscape& landscape, const Box2& extent,
                                  std::span<const BakedTile> previous) {
    std::map<std::pair<double, double>, const BakedTile*> known;
    for (const BakedTile& tile : previous) {
        known[{tile.box.low.x, tile.box.low.y}] = &tile;
    }
    std::vector<BakedTile> tiles;
    for (const Box2& box : tiles_covering(extent)) {
        tiles.push_back({box, landscape_of_tile(landscape, box)});
    }
    std::vector<const BakedTile*> twins(tiles.size());
    parallel_for(tiles.size(), 0, [&](std::size_t i) {
        BakedTile& tile = tiles[i];
        const auto old = known.find({tile.box.low.x, tile.box.low.y});
        const bool same = old != known.end() && old->second->box == tile.box &&
                          old->second->landscape == tile.landscape;
        twins[i] = same ? old->second : nullptr;
        tile.expected =
            same ? twins[i]->expected : expected_triangles(tile.landscape, tile.box, 1.0);
    });
    const double coarseness = coarseness_for(tiles);
    parallel_for(tiles.size(), 0, [&](std::size_t i) {
        BakedTile& tile = tiles[i];
        tile.coarseness = coarseness;
        tile.floors = twins[i] != nullptr && twins[i]->coarseness == coarseness
                          ? twins[i]->floors
                          : floors_from(mesh_tile(tile.landscape, tile.box, coarseness));
    });
    return tiles;
}

bool has_same_terrain(const Course& course, const Course& other) {
    return course.terrain.pointer() == other.terrain.pointer() && course.mow == other.mow &&
           course.ground.surface == other.ground.surface &&
           (!course.mow || course.holes == other.holes);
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

bool are_same_pieces(const std::vector<GroundPiece>& first,
                     const std::vector<GroundPiece>& second) {
    return std::ranges::equal(first, second, [](const GroundPiece& a, const GroundPiece& b) {
        return a.mesh == b.mesh && a.surface == b.surface;
    });
}

World world_of(const BakedCourse& baked, const BakedCourse& previous) {
    if (previous.cache && are_same_pieces(baked.ground, previous.ground) &&
        are_same_pieces(baked.parts, previous.parts)) {
        return previous.world;
    }
    std::vector<GroundPiece> pieces = baked.ground;
    pieces.insert(pieces.end(), baked.parts.begin(), baked.parts.end());
    const TriangleLists lists(pieces);
    return {lists.vertices, lists.indices, lists.surfaces};
}

std::vector<Vec3> border_of(const std::vector<GroundPiece>& pieces, const Box2& extent) {
    const Box2 inner = grown(extent, -lattice_step / 2.0);
    std::vector<Vec3> border;
    for (const GroundPiece& piece : pieces) {
        if (inner.contains(plan(piece.bounds.low)) && inner.contains(plan(piece.bounds.high))) {
            continue;
        }
        for (const Vertex& vertex : piece.mesh->vertices) {
            if (!inner.contains(plan(vertex.position))) {
                border.emplace_back(vertex.position);
            }
        }
    }
    std::ranges::stable_sort(border, {},
                             [&](Vec3 point) { return heading_of(plan(point) - extent.centre()); });
    border.erase(std::unique(border.begin(), border.end()), border.end());
    return border;
}

std::optional<Vec3> on_floor(const BakedCourse& baked, const Spot& spot) {
    const std::optional<GroundPoint> ground = floor_of(baked, spot);
    return ground ? std::optional(ground->position) : std::nullopt;
}

/// The hole with its cup at one of its pins.
BakedHole cut_at(BakedHole hole, std::size_t pin) {
    hole.cup = hole.line.back() = hole.pins[pin];
    hole.length = length_from(hole, {hole.tee});
    for (BakedTee& tee : hole.tees) {
        tee.length = length_from(hole, tee);
    }
    return hole;
}

std::optional<BakedHole> baked_hole(const Hole& hole, const BakedCourse& course) {
    BakedHole baked{.number = hole.number,
                    .name = hole.name,
                    .par = hole.par,
                    .stroke_index = hole.stroke_index};
    for (const Spot& pin : hole.pins) {
        if (const std::optional<Vec3> point = on_floor(course, pin)) {
            baked.pins.push_back(*point);
        }
    }
    const std::optional<Vec3> tee = hole.tee ? on_floor(course, *hole.tee) : std::nullopt;
    if (!tee || baked.pins.empty()) {
        return std::nullopt;
    }
    baked.tee = *tee;
    baked.line = {*tee};
    for (const Vec2 turn : hole.turns) {
        const double height = baked.line.back().y;
        baked.line.push_back(on_floor(course, {turn, height}).value_or(at_height(turn, height)));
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

void lay_ground(BakedCourse& baked, const Floors& floors) {
    for (const std::shared_ptr<const Floor>& floor : floors) {
        baked.ground.push_back(floor->piece());
        baked.bounds.add(floor->piece().bounds.low);
        baked.bounds.add(floor->piece().bounds.high);
    }
    if (!baked.course.terrain) {
        baked.border = border_of(baked.ground, plan_of(baked.bounds));
    }
}

/// Returns the solids of `BakedCourse::moving`.
std::vector<Mover> set_parts(BakedCourse& baked, const Construction& construction) {
    std::vector<Mover> movers;
    for (const std::shared_ptr<const BuiltPart>& part : construction.parts()) {
        baked.parts.insert(baked.parts.end(), part->pieces.begin(), part->pieces.end());
        if (part->moving) {
            baked.moving.push_back(part->moving->drawn);
            movers.push_back(part->moving->solid);
        }
    }
    return movers;
}

EdgeTree boxes_of(const std::vector<GroundPiece>& pieces) {
    std::vector<PlanEdge> diagonals;
    diagonals.reserve(pieces.size());
    for (const GroundPiece& piece : pieces) {
        diagonals.push_back({plan(piece.bounds.low), plan(piece.bounds.high)});
    }
    std::ranges::stable_sort(diagonals, {}, [](const PlanEdge& edge) { return edge.from.x; });
    return EdgeTree(std::move(diagonals));
}

void plant_trees(BakedCourse& baked, const std::vector<Tree>& of_woods) {
    const Course& course = baked.course;
    std::vector<SolidTree> solids;
    const auto plant = [&](const std::optional<PlacedTree>& tree) {
        if (tree) {
            solids.push_back(solid_of(baked.trees.emplace_back(*tree)));
        }
    };
    for (const Tree& tree : course.trees) {
        if (const std::optional<GroundPoint> floor = floor_of(baked, {tree.position})) {
            plant(planted(tree, floor->position.y, course.climate));
        }
    }
    // A terrain has no regions for a wood to keep off: only its triangles say where its water is.
    const auto suits_a_wood = [&course](SurfaceId surface) {
        return !course.terrain || surface == course.ground.surface || is_wild(surface);
    };
    for (const Tree& tree : of_woods) {
        const std::optional<GroundPoint> floor = floor_of(baked, {tree.position});
        if (floor && suits_a_wood(floor->surface)) {
            plant(grown_wild(tree, floor->position.y, course.climate));
        }
    }
    baked.world = baked.world.with_trees(solids);
}

}  // namespace

struct BakeCache {
    std::vector<BakedTile> tiles;
    Floors ground;
    std::optional<Construction> construction;
    std::optional<Planting> planting;
    EdgeTree built_on;  ///< The diagonal of each part's box, which has the same box.
    std::shared_ptr<const Boundaries> boundaries;
};

BakedCourse bake(const Course& course) {
    return rebake(course, {});
}

BakedCourse rebake(const Course& course, const BakedCourse& previous) {
    static const BakeCache no_cache;
    const BakeCache& old = previous.cache ? *previous.cache : no_cache;
    const auto cache = std::make_shared<BakeCache>();
    BakedCourse baked{.course = course, .cache = cache};

    const Landscape landscape(course);
    if (course.terrain) {
        cache->ground = previous.cache && has_same_terrain(course, previous.course)
                            ? old.ground
                            : floors_from(pieces_of_terrain(course));
    } else {
        cache->tiles = bake_tiles(landscape, course.ground.extent, old.tiles);
        for (const BakedTile& tile : cache->tiles) {
            cache->ground.insert(cache->ground.end(), tile.floors.begin(), tile.floors.end());
        }
    }
    lay_ground(baked, cache->ground);

    cache->construction.emplace(course, cache->ground,
                                old.construction ? &*old.construction : nullptr);
    std::vector<Mover> movers = set_parts(baked, *cache->construction);
    baked.world = world_of(baked, previous)
                      .with_movers(std::move(movers))
                      .with_turf({.firmness = data_of(baked.course.climate).firmness});
    cache->built_on = boxes_of(baked.parts);
    cache->boundaries = std::make_shared<const Boundaries>(course, landscape);
    baked.world =
        baked.world.with_boundary([edges = cache->boundaries](Vec2 point, SurfaceId surface) {
            return edges->is_beyond(point, surface);
        });

    cache->planting.emplace(course, landscape, plan_of(baked.bounds), cache->built_on,
                            old.planting ? &*old.planting : nullptr);
    plant_trees(baked, cache->planting->trees());
    std::vector<const Hole*> sources;
    for (const Hole& hole : course.holes) {
        if (std::optional<BakedHole> playable = baked_hole(hole, baked)) {
            baked.holes.push_back(std::move(*playable));
            sources.push_back(&hole);
        }
    }
    set_out_tees(baked, sources);
    baked.world = with_cups_of(baked.world, baked.holes);
    return baked;
}

std::optional<GroundPoint> floor_of(const BakedCourse& baked, const Spot& spot) {
    if (baked.cache && !baked.cache->built_on.edges_near({spot.position, spot.position}).empty()) {
        return floor_of(baked.cache->construction->floors(), spot);
    }
    return floor_of(baked.world, spot);
}

const PenaltyArea* penalty_area_at(const BakedCourse& baked, Vec2 point) {
    const std::optional<std::size_t> index =
        baked.cache ? baked.cache->boundaries->penalty_area_at(point) : std::nullopt;
    return index ? &baked.course.penalty_areas[*index] : nullptr;
}

bool has_building_within(const BakedCourse& baked, Vec2 point, double metres) {
    return baked.cache && baked.cache->boundaries->has_building_within(point, metres);
}

Mat4 pose_of_moving(const BakedCourse& baked, std::size_t index, double time) {
    return pose_at(baked.world.movers()[index].movement(), time);
}

BakedCourse with_pins(BakedCourse baked, std::uint64_t seed) {
    std::uint64_t index = 0;
    return with_chosen_pins(std::move(baked), [&](const BakedHole& hole) {
        return Rng(seed, index++).below(static_cast<int>(hole.pins.size()));
    });
}

BakedCourse with_chosen_pins(BakedCourse baked,
                             const std::function<std::size_t(const BakedHole&)>& choose) {
    for (BakedHole& hole : baked.holes) {
        const std::size_t pin = choose(hole);
        hole = cut_at(std::move(hole), pin);
    }
    baked.world = with_cups_of(baked.world, baked.holes);
    return baked;
}

}  // namespace lipout
