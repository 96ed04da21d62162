#include <lipout/course/edge_tree.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace lipout {

namespace {

constexpr std::size_t edges_per_leaf = 4;

double squared_gap(const Box2& box, Vec2 point) {
    const double x = std::max(std::max(box.low.x - point.x, point.x - box.high.x), 0.0);
    const double y = std::max(std::max(box.low.y - point.y, point.y - box.high.y), 0.0);
    return x * x + y * y;
}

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

void EdgeTree::close_in(Vec2 point, std::size_t node, Nearest& best) const {
    const std::size_t leaves = boxes_.size() / 2;
    if (node >= leaves) {
        const std::size_t first = (node - leaves) * edges_per_leaf;
        for (std::size_t i = first; i < std::min(first + edges_per_leaf, edges_.size()); ++i) {
            const Vec2 candidate = nearest_on_segment(edges_[i].from, edges_[i].to, point);
            const double squared = dot(candidate - point, candidate - point);
            if (squared < best.squared) {
                best = {candidate, squared};
            }
        }
        return;
    }
    const std::array gaps{squared_gap(boxes_[2 * node], point),
                          squared_gap(boxes_[2 * node + 1], point)};
    const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
    for (const std::size_t child : {nearer, 1 - nearer}) {
        if (gaps[child] < best.squared) {
            close_in(point, 2 * node + child, best);
        }
    }
}

std::optional<Vec2> EdgeTree::nearest(Vec2 point, double limit) const {
    Nearest best{.squared = limit * limit};
    if (squared_gap(bounds(), point) < best.squared) {
        close_in(point, 1, best);
    }
    return best.point;
}

double EdgeTree::distance(Vec2 point, double limit) const {
    const std::optional<Vec2> found = nearest(point, limit);
    return found ? glm::distance(*found, point) : limit;
}

int EdgeTree::winding(Vec2 point) const {
    if (squared_gap(bounds(), point) > 0.0) {
        return 0;
    }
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
