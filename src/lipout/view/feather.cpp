#include <lipout/view/feather.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

namespace lipout {
namespace {

using Convex = std::vector<Vec2>;  ///< Turns from +x towards +y.

/// Shapes that overlap by less than this many pixels only touch.
constexpr double hairline = 1e-4;

struct Edge {
    Vec2 origin{};
    Vec2 inwards{};  ///< Of unit length.

    [[nodiscard]] double depth_of(Vec2 point) const { return dot(point - origin, inwards); }
};

/// Edge `i` of a polygon, unless it is too short to have a direction.
std::optional<Edge> edge_of(const Convex& polygon, std::size_t i) {
    const Vec2 span = polygon[i + 1 == polygon.size() ? 0 : i + 1] - polygon[i];
    const double size = length(span);
    return size > hairline ? std::optional{Edge{polygon[i], perpendicular(span) / size}}
                           : std::nullopt;
}

/// A piece of a rod, cut one pixel inside each of its outer edges.
struct PeeledPiece {
    std::vector<Edge> rims;
    Convex core;
    std::vector<Convex> fringe;
};

/// The edges of the piece along a segment that are part of the rod's outline.
std::vector<Edge> rims_of(const Convex& piece, Vec2 from, Vec2 to, bool open_start, bool open_end) {
    std::vector<Edge> rims;
    for (std::size_t i = 0; i < piece.size(); ++i) {
        // An edge that crosses the centreline is an end, which a neighbour hides if there is one.
        const double side = cross_2d(to - from, piece[i] - from);
        const bool is_end = side * cross_2d(to - from, piece[(i + 1) % piece.size()] - from) <= 0.0;
        const std::optional<Edge> edge = edge_of(piece, i);
        if (edge && (!is_end || (side > 0.0 ? open_start : open_end))) {
            rims.push_back(*edge);
        }
    }
    return rims;
}

PeeledPiece peel(const Convex& piece, std::vector<Edge> rims) {
    PeeledPiece peeled{.rims = std::move(rims), .core = piece};
    for (const Edge& rim : peeled.rims) {
        const Vec2 inner = rim.origin + rim.inwards;
        const auto split = [&](Convex& part) {
            Convex outside = clip_convex(part, inner, -rim.inwards);
            if (!outside.empty()) {
                part = clip_convex(part, inner, rim.inwards);
            }
            return outside;
        };
        // Earlier bands are cut too: a corner in the middle of another's edge would leave a crack.
        for (std::size_t i = peeled.fringe.size(); i-- > 0;) {
            if (Convex outside = split(peeled.fringe[i]); !outside.empty()) {
                peeled.fringe.push_back(std::move(outside));
            }
        }
        peeled.fringe.push_back(split(peeled.core));
    }
    return peeled;
}

/// Whether an edge of `a` has all of `b` outside it.
bool keeps_out(const Convex& a, const Convex& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        const std::optional<Edge> edge = edge_of(a, i);
        if (edge && std::ranges::all_of(b, [&](Vec2 p) { return edge->depth_of(p) < hairline; })) {
            return true;
        }
    }
    return false;
}

bool intersect(const Convex& a, const Convex& b) {
    return !keeps_out(a, b) && !keeps_out(b, a);
}

/// What is left of convex `parts` outside `cover`, again as convex parts.
std::vector<Convex> subtract(std::vector<Convex> parts, const Convex& cover) {
    std::vector<Convex> left;
    for (Convex& part : parts) {
        if (!intersect(part, cover)) {
            left.push_back(std::move(part));
            continue;
        }
        for (std::size_t i = 0; i < cover.size() && !part.empty(); ++i) {
            if (const std::optional<Edge> edge = edge_of(cover, i)) {
                Convex outside = clip_convex(part, edge->origin, -edge->inwards);
                if (signed_area(outside) > hairline) {
                    left.push_back(std::move(outside));
                }
                part = clip_convex(part, edge->origin, edge->inwards);
            }
        }
    }
    return left;
}

/// For each piece, the others that it overlaps. Most rods have none.
std::vector<std::vector<std::size_t>> overlaps_among(const std::vector<ConvexPiece>& pieces) {
    std::vector<Box2> boxes;
    boxes.reserve(pieces.size());
    std::vector<std::vector<std::size_t>> overlaps(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        boxes.push_back(bounds_of(pieces[i].corners));
        for (std::size_t j = 0; j < i; ++j) {
            if (overlap(boxes[i], boxes[j]) && intersect(pieces[i].corners, pieces[j].corners)) {
                overlaps[i].push_back(j);
                overlaps[j].push_back(i);
            }
        }
    }
    return overlaps;
}

/// What is left of a part of piece `index` once its `rivals` have had their share. Cores come
/// before fringes, and earlier pieces before later ones.
std::vector<Convex> unclaimed(const Convex& part, bool is_fringe, std::size_t index,
                              const std::vector<std::size_t>& rivals,
                              const std::vector<ConvexPiece>& pieces,
                              const std::vector<PeeledPiece>& peeled) {
    std::vector<Convex> left{part};
    for (const std::size_t rival : rivals) {
        const bool earlier = rival < index;
        const Convex& cover = earlier && is_fringe ? pieces[rival].corners : peeled[rival].core;
        if ((earlier || is_fringe) && !cover.empty() && !left.empty()) {
            left = subtract(std::move(left), cover);
        }
    }
    return left;
}

void append_fan(const Convex& corners, std::span<const Edge> rims, Color color,
                std::vector<CanvasVertex>& out) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const Vec2 corner : {corners[0], corners[i - 1], corners[i]}) {
            double cover = 1.0;
            for (const Edge& rim : rims) {
                cover = std::clamp(rim.depth_of(corner) + hairline, 0.0, cover);
            }
            out.push_back({.position = Vec2f{corner}, .color = faded(color, cover)});
        }
    }
}

/// The rod grown by half a pixel all round, less the points too close together to be seen.
Rod outer_rod(const Rod& rod) {
    Rod outer{joints_of(rod), std::max(rod.width, 1.0) + 1.0, rod.closed, rod.mitre_limit};
    if (outer.points.empty()) {
        return outer;
    }
    std::vector<Vec2> sparse = without_repeats(outer.points, rod.closed, 0.5);
    if (sparse.size() >= 2) {
        sparse.back() = rod.closed ? sparse.back() : outer.points.back();
        outer.points = std::move(sparse);
    }
    outer.points = joints_of(outer);
    std::vector<Vec2>& points = outer.points;
    if (!rod.closed && !points.empty()) {
        points.front() += 0.5 * normalize(points.front() - points[1]);
        points.back() += 0.5 * normalize(points.back() - points[points.size() - 2]);
    }
    return outer;
}

}  // namespace

std::vector<CanvasVertex> feathered_convex(std::span<const Vec2> corners, Color color) {
    Convex ring = without_repeats(corners, true, 0.01);
    const double area = signed_area(ring);
    if (!(std::abs(area) > hairline) || color.alpha == 0) {
        return {};
    }
    if (area < 0.0) {
        std::ranges::reverse(ring);
    }
    const double inset = std::min(0.5, std::abs(area) / polyline_length(ring, true));
    const Color solid = faded(color, 2.0 * inset);
    const Color clear = faded(color, 0.0);

    Convex inner;
    Convex outer;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 before = normalize(ring[i] - ring[(i + ring.size() - 1) % ring.size()]);
        const Vec2 after = normalize(ring[(i + 1) % ring.size()] - ring[i]);
        // The floor keeps the fringe of a needle from running far past its point.
        const Vec2 mitre = perpendicular(before + after) / std::max(1.0 + dot(before, after), 0.1);
        inner.push_back(ring[i] + inset * mitre);
        outer.push_back(ring[i] - (1.0 - inset) * mitre);
    }
    std::vector<CanvasVertex> vertices;
    vertices.reserve(9 * ring.size());
    append_fan(inner, {}, solid, vertices);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const std::size_t j = (i + 1) % ring.size();
        const CanvasVertex inner_i{.position = Vec2f{inner[i]}, .color = solid};
        const CanvasVertex inner_j{.position = Vec2f{inner[j]}, .color = solid};
        const CanvasVertex outer_i{.position = Vec2f{outer[i]}, .color = clear};
        const CanvasVertex outer_j{.position = Vec2f{outer[j]}, .color = clear};
        vertices.insert(vertices.end(), {inner_i, outer_i, outer_j, inner_i, outer_j, inner_j});
    }
    return vertices;
}

std::vector<CanvasVertex> feathered_rod(const Rod& rod, Color color) {
    const Rod outer = outer_rod(rod);
    const std::vector<Vec2> joints = joints_of(outer);
    const std::vector<ConvexPiece> pieces = meander(outer);
    if (pieces.empty() || color.alpha == 0) {
        return {};
    }
    color = faded(color, std::min(rod.width, 1.0));

    std::vector<PeeledPiece> peeled(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Convex& piece = pieces[i].corners;
        peeled[i] =
            peel(piece, rims_of(piece, joints[i], joints[(i + 1) % joints.size()],
                                !rod.closed && i == 0, i + 2 == joints.size() && !rod.closed));
    }
    const auto overlaps = color.alpha < 255 ? overlaps_among(pieces)
                                            : std::vector<std::vector<std::size_t>>(pieces.size());
    std::vector<CanvasVertex> vertices;
    vertices.reserve(18 * pieces.size() + 24);
    const auto append = [&](const Convex& part, bool is_fringe, std::size_t i) {
        if (overlaps[i].empty() || part.empty()) {
            append_fan(part, peeled[i].rims, color, vertices);
            return;
        }
        for (const Convex& left : unclaimed(part, is_fringe, i, overlaps[i], pieces, peeled)) {
            append_fan(left, peeled[i].rims, color, vertices);
        }
    };
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        append(peeled[i].core, false, i);
        for (const Convex& band : peeled[i].fringe) {
            append(band, true, i);
        }
    }
    return vertices;
}

}  // namespace lipout
