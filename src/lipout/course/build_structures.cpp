#include <lipout/course/builders.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/course/patch.hpp>
#include <lipout/mesh/extrusion.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/pieces.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace lipout {

namespace {

/// The lowest and the highest floor round the outside of some shapes.
Vec2 floors_round(const Shapes& shapes, const Floors& floors) {
    Vec2 range{HUGE_VAL, -HUGE_VAL};
    for (const Shape& shape : shapes) {
        for (const PlanEdge& edge : edges_of(shape.outer, true)) {
            for (const double share : {0.0, 0.25, 0.5, 0.75}) {
                if (const auto floor = floor_of(floors, {mix(edge.from, edge.to, share)})) {
                    range = {std::min(range.x, floor->position.y),
                             std::max(range.y, floor->position.y)};
                }
            }
        }
    }
    return range.x <= range.y ? range : Vec2{};
}

Mesh deck_posts(const Shapes& shapes, double radius, double bottom, double top) {
    Mesh posts;
    for (const Shape& shape : offset(shapes, -1.5 * radius)) {
        for (const Vec2 corner : without_repeats(shape.outer, true, 12.0 * radius)) {
            posts = add(std::move(posts),
                        translate(cylinder(radius, top - bottom, 12), at_height(corner, bottom)));
        }
    }
    return posts;
}

Vec2 inwards_of(const PlanEdge& edge) {
    return perpendicular(normalize(edge.to - edge.from));
}

/// Adds the lowest of some planes over a convex ring, and gables where it stands over the eaves.
void add_slopes(Mesh& roof, const std::vector<Vec2>& cover, const std::vector<SlopingPlane>& planes,
                double eaves) {
    for (const SlopingPlane& plane : planes) {
        std::vector<Vec2> face = cover;
        for (const SlopingPlane& other : planes) {
            const Vec2 lean = other.slope - plane.slope;
            if (dot(lean, lean) > 1e-12) {
                const double gap = other.at(plane.origin) - plane.height;
                face = clip_convex(face, plane.origin - lean * (gap / dot(lean, lean)), lean);
            }
        }
        std::ranges::reverse(face);
        std::vector<Vec3> corners;
        for (const auto& [from, to] : edges_of(face, true)) {
            corners.push_back(at_height(from, plane.at(from)));
            if (plane.at((from + to) / 2.0) > eaves &&
                distance_to_polyline(cover, (from + to) / 2.0, true) < 1e-6) {
                add_face(roof, {at_height(from, eaves), at_height(to, eaves),
                                at_height(to, plane.at(to)), corners.back()});
            }
        }
        add_face(roof, corners);
    }
}

/// Over each convex piece, it rises from every edge that is an outside wall.
Mesh hipped_roof(const Shape& shape, double eaves) {
    const double half_span = 2.0 * area_of({&shape, 1}) / polyline_length(shape.outer, true);
    const double pitch = std::min(0.7, 4.5 / half_span);
    const double overhang = std::min(0.45, 0.2 * half_span);
    const EdgeTree walls(edges_of(shape.outer, true));
    Mesh roof;
    for (const ConvexPiece& piece : convex_pieces({&shape, 1})) {
        std::vector<Vec2> cover = box_corners(grown(bounds_of(piece.corners), 1.5 * overhang));
        std::vector<SlopingPlane> planes{{piece.centroid, eaves + 1.05 * pitch * half_span}};
        for (const PlanEdge& edge : edges_of(without_repeats(piece.corners, true, 1e-6), true)) {
            const bool is_wall = walls.nearest(mix(edge.from, edge.to, 0.5), 1e-6).has_value();
            const Vec2 inwards = inwards_of(edge);
            cover = clip_convex(cover, edge.from - (is_wall ? overhang : 0.0) * inwards, inwards);
            if (is_wall) {
                planes.push_back({edge.from, eaves, pitch * inwards});
            }
        }
        add_slopes(roof, cover, planes, eaves);
    }
    return roof;
}

/// Rows of panes that stand a little proud of one wall, between two heights.
void add_windows(Mesh& frames, Mesh& panes, const PlanEdge& wall, Vec2 heights) {
    constexpr double bay = 3.0;  // Metres for each window, both ways.
    const int columns = std::min(static_cast<int>(distance(wall.from, wall.to) / bay), 40);
    const int rows = std::min(static_cast<int>((heights.y - heights.x) / bay + 0.2), 12);
    const Vec2 along = normalize(wall.to - wall.from);
    for (int i = 0; i < rows * columns; ++i) {
        const int row = i / columns;
        const Vec2 place = mix(wall.from, wall.to, (i % columns + 0.5) / columns);
        const double height = glm::mix(heights.x, heights.y, (row + 0.52) / rows);
        const auto add_pane = [&](Mesh& mesh, double proud, Vec2 half) {
            const Vec3 middle = at_height(place - proud * perpendicular(along), height);
            const Vec3 side = at_height(half.x * along, 0.0);
            const Vec3 rise = half.y * up;
            add_face(mesh, {middle - side - rise, middle - side + rise, middle + side + rise,
                            middle + side - rise});
        };
        add_pane(frames, 0.04, {0.72, 0.77});
        add_pane(panes, 0.08, {0.6, 0.65});
    }
}

}  // namespace

BuiltPart build_part(const Deck& deck, const Floors& floors) {
    const Shapes shapes = shapes_of(deck.area);
    if (shapes.empty()) {
        return {};
    }
    const double top = floor_height(floors, {deck.area.outer.front()}) + deck.height;
    const double bottom = std::min(floors_round(shapes, floors).x, top) - footing_depth;
    const double thickness = std::clamp(0.1 * deck.height, std::min(0.03, deck.height / 2.0), 0.4);
    const double underside = deck.open ? top - thickness : bottom;
    BuiltPart built;
    built.lay_floor(painted(flat_mesh(shapes, top), deck.color), deck.surface, !deck.open);
    Mesh body = side_mesh(shapes, underside, top);
    if (deck.open) {
        body = add(std::move(body), scale(flat_mesh(shapes, -underside), {1.0, -1.0, 1.0}));
        body = add(std::move(body), deck_posts(shapes, thickness, bottom, underside));
    }
    built.fit(painted(std::move(body), shaded(deck.color, 0.25)), SurfaceId::wood);
    return built;
}

BuiltPart build_part(const Building& building, const Floors& floors) {
    constexpr std::array wall_colors{rgb(0xEFE6D2), rgb(0xE6D9BE), rgb(0xDCDDD8), rgb(0xD9B99B)};
    constexpr std::array roof_colors{rgb(0xA8523C), rgb(0x5B6470), rgb(0x8A5A44)};
    const Shapes shapes = simplified(shapes_of(building.footprint), 0.05);
    if (shapes.empty()) {
        return {};
    }
    const Vec2 ground = floors_round(shapes, floors);
    const double eaves = ground.y + building.height;
    Mesh roof;
    Mesh frames;
    Mesh panes;
    for (const Shape& shape : shapes) {
        roof = add(std::move(roof), hipped_roof(shape, eaves));
        for (const PlanEdge& wall : edges_of(shape.outer, true)) {
            add_windows(frames, panes, wall, {ground.y, eaves});
        }
    }
    Rng rng(corner_count(shapes), static_cast<std::uint64_t>(area_of(shapes)));
    const Color wall_color = wall_colors[rng.below(wall_colors.size())];
    Mesh house = painted(side_mesh(shapes, ground.x - 0.5, eaves), wall_color);
    house = add(std::move(house), painted(roof, roof_colors[rng.below(roof_colors.size())]));
    house = add(add(std::move(house), frames), painted(std::move(panes), rgb(0x3E5A70)));
    return {.pieces = {painted_piece(std::move(house), SurfaceId::rock)}};
}

}  // namespace lipout
