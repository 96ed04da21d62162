#include <lipout/course/footprint.hpp>

#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/spline.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace lipout {

namespace {

/// The ring on the lattice, with a positive area, and moved outwards by `margin`.
std::vector<PlanEdge> ring_edges(std::vector<Vec2> ring, double margin) {
    ring = without_repeats(ring, true, lattice_step);
    if (ring.size() < 3) {
        return {};
    }
    if (signed_area(ring) < 0.0) {
        std::ranges::reverse(ring);
    }
    std::vector<Vec2> moved;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 before = normalize(ring[i] - ring[(i + ring.size() - 1) % ring.size()]);
        const Vec2 after = normalize(ring[(i + 1) % ring.size()] - ring[i]);
        const Vec2 mitre = -perpendicular(before + after) / std::max(1.0 + dot(before, after), 0.5);
        moved.push_back(glm::round((ring[i] + margin * mitre) / lattice_step) * lattice_step);
    }
    return edges_of(moved, true);
}

/// The edges of a rod's pieces, less those that two neighbours share.
std::vector<PlanEdge> rod_edges(const Rod& rod) {
    std::vector<PlanEdge> edges;
    std::map<std::array<double, 4>, int> unmatched;
    for (const ConvexPiece& piece : meander(rod)) {
        for (const PlanEdge& edge : ring_edges(piece.corners, 0.0)) {
            edges.push_back(edge);
            ++unmatched[{edge.from.x, edge.from.y, edge.to.x, edge.to.y}];
            --unmatched[{edge.to.x, edge.to.y, edge.from.x, edge.from.y}];
        }
    }
    std::vector<PlanEdge> outline;
    for (const PlanEdge& edge : edges) {
        if (unmatched[{edge.from.x, edge.from.y, edge.to.x, edge.to.y}]-- > 0) {
            outline.push_back(edge);
        }
    }
    return outline;
}

}  // namespace

std::vector<Vec2> traced(std::span<const Vec2> points, bool closed, bool smooth) {
    if (!smooth || points.size() < 3) {
        return without_repeats(points, closed);
    }
    // A small shape is seen from close by, so its corners must be finer.
    const double size = length(bounds_of(points).size());
    return spline_through(points, closed, std::clamp(size / 2500.0, 0.001, 0.03));
}

Footprint::Footprint(const Area& area, double margin)
    : outline_(ring_edges(traced(area.outer, true, area.smooth), margin)) {
    std::vector<PlanEdge> holes;
    for (const std::vector<Vec2>& hole : area.holes) {
        const std::vector<PlanEdge> edges = ring_edges(traced(hole, true, area.smooth), -margin);
        holes.insert(holes.end(), edges.begin(), edges.end());
    }
    if (!outline_.edges().empty()) {
        holes_ = EdgeTree(std::move(holes));
    }
}

Footprint::Footprint(const Rod& rod) : outline_(rod_edges(rod)) {}

bool Footprint::contains(Vec2 point) const {
    return outline_.winding(point) != 0 && holes_.winding(point) == 0;
}

double Footprint::signed_distance(Vec2 point, double limit) const {
    const double to_outline = outline_.distance(point, limit);
    if (outline_.winding(point) == 0) {
        return to_outline;
    }
    return holes_.winding(point) == 0 ? -holes_.distance(point, to_outline)
                                      : holes_.distance(point, limit);
}

bool Footprint::may_reach(const Box2& box) const {
    return overlap(bounds(), box) && (contains(box.centre()) || !outline_.edges_near(box).empty() ||
                                      !holes_.edges_near(box).empty());
}

bool Footprint::touches(const Footprint& other, double gap) const {
    const auto reaches = [gap](const Footprint& from, const Footprint& to) {
        return std::ranges::any_of(
            from.outline_.edges_near(grown(to.bounds(), gap)),
            [&](const PlanEdge& edge) { return to.signed_distance(edge.from, gap) < gap; });
    };
    return overlap(grown(bounds(), gap), other.bounds()) &&
           (reaches(*this, other) || reaches(other, *this));
}

}  // namespace lipout
