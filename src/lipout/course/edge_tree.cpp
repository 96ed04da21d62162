#include <lipout/course/edge_tree.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <bit>

namespace lipout {

namespace {

constexpr std::size_t edges_per_leaf = 4;

}  // namespace

std::vector<PlanEdge> edges_of(std::span<const Vec2> points, bool closed) {
    std::vector<PlanEdge> edges;
    for (std::size_t i = 1; i < points.size(); ++i) {
        edges.push_back({points[i - 1], points[i]});
    }
    if (points.size() == 1 || (closed && !points.empty())) {
        edges.push_back({points.back(), points.front()});
    }
    return edges;
}

Box2 grown(const Box2& box, double margin) {
    return {box.low - margin, box.high + margin};
}

EdgeTree::EdgeTree(std::vector<PlanEdge> edges) : edges_(std::move(edges)) {
    const std::size_t leaves = std::bit_ceil((edges_.size() + edges_per_leaf - 1) / edges_per_leaf);
    boxes_.resize(2 * leaves);
    for (std::size_t i = 0; i < edges_.size(); ++i) {
        boxes_[leaves + i / edges_per_leaf].add(edges_[i].from);
        boxes_[leaves + i / edges_per_leaf].add(edges_[i].to);
    }
    for (std::size_t node = leaves - 1; node > 0; --node) {
        boxes_[node] = {glm::min(boxes_[2 * node].low, boxes_[2 * node + 1].low),
                        glm::max(boxes_[2 * node].high, boxes_[2 * node + 1].high)};
    }
}

template <typename Wanted, typename Visit>
void EdgeTree::search(Wanted wanted, Visit visit, std::size_t node) const {
    if (!wanted(boxes_[node])) {
        return;
    }
    const std::size_t leaves = boxes_.size() / 2;
    if (node < leaves) {
        search(wanted, visit, 2 * node);
        search(wanted, visit, 2 * node + 1);
        return;
    }
    const std::size_t first = (node - leaves) * edges_per_leaf;
    for (std::size_t i = first; i < std::min(first + edges_per_leaf, edges_.size()); ++i) {
        visit(edges_[i]);
    }
}

std::optional<Vec2> EdgeTree::nearest(Vec2 point, double limit) const {
    std::optional<Vec2> best;
    double best_squared = limit * limit;
    search(
        [&](const Box2& box) {
            const Vec2 gap = glm::max(glm::max(box.low - point, point - box.high), 0.0);
            return dot(gap, gap) < best_squared;
        },
        [&](const PlanEdge& edge) {
            const Vec2 candidate = nearest_on_segment(edge.from, edge.to, point);
            const double squared = dot(candidate - point, candidate - point);
            if (squared < best_squared) {
                best_squared = squared;
                best = candidate;
            }
        });
    return best;
}

double EdgeTree::distance(Vec2 point, double limit) const {
    const std::optional<Vec2> found = nearest(point, limit);
    return found ? glm::distance(*found, point) : limit;
}

int EdgeTree::winding(Vec2 point) const {
    int turns = 0;
    search(
        [&](const Box2& box) {
            return box.low.y <= point.y && point.y < box.high.y && point.x <= box.high.x;
        },
        [&](const PlanEdge& edge) {
            const bool rises = edge.to.y > point.y;
            if (rises != (edge.from.y > point.y) &&
                rises == (cross_2d(edge.to - edge.from, point - edge.from) > 0.0)) {
                turns += rises ? 1 : -1;
            }
        });
    return turns;
}

std::vector<PlanEdge> EdgeTree::edges_near(const Box2& box) const {
    std::vector<PlanEdge> found;
    search([&](const Box2& node) { return overlap(node, box); },
           [&](const PlanEdge& edge) {
               if (overlap({glm::min(edge.from, edge.to), glm::max(edge.from, edge.to)}, box)) {
                   found.push_back(edge);
               }
           });
    return found;
}

}  // namespace lipout
