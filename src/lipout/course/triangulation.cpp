#include <lipout/course/triangulation.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/vec.hpp>

#include <algorithm>
#include <cmath>
#include <deque>

namespace lipout {

namespace {

/// The first vertices lie well outside the rectangle, so that every other has a whole fan.
constexpr int frame_vertices = 4;

int next_edge(int edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

int previous_edge(int edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/// Positive when `c` is left of the line from `a` to `b`.
std::int64_t turn_of(LatticePoint a, LatticePoint b, LatticePoint c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

Vec2 step_between(LatticePoint from, LatticePoint to) {
    return {static_cast<double>(to.x - from.x), static_cast<double>(to.y - from.y)};
}

/// Whether `point` is inside the circle through a, b and c by more than rounding can explain, so
/// that no flip is ever undone by another.
bool in_circle(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint point) {
    const Vec2 u = step_between(point, a);
    const Vec2 v = step_between(point, b);
    const Vec2 w = step_between(point, c);
    const double size = dot(u, u) + dot(v, v) + dot(w, w);
    return dot(u, u) * cross_2d(v, w) + dot(v, v) * cross_2d(w, u) + dot(w, w) * cross_2d(u, v) >
           1e-14 * size * size;
}

}  // namespace

Triangulation::Triangulation(LatticePoint low, LatticePoint high) : low_(low), high_(high) {
    const std::int64_t margin = std::max(high.x - low.x, high.y - low.y);
    points_ = {{low.x - margin, low.y - margin},
               {high.x + margin, low.y - margin},
               {high.x + margin, high.y + margin},
               {low.x - margin, high.y + margin}};
    outgoing_ = {0, 1, 2, 5};
    edges_ = {{0}, {1}, {2, 3}, {0, 2}, {2}, {3}};
    changed_ = {true, true};

    const std::array rectangle{insert(low), insert({high.x, low.y}), insert(high),
                               insert({low.x, high.y})};
    for (std::size_t i = 0; i < rectangle.size(); ++i) {
        constrain(rectangle[i], rectangle[(i + 1) % rectangle.size()]);
    }
}

std::array<int, 3> Triangulation::corners(int triangle) const {
    return {origin(3 * triangle), origin(3 * triangle + 1), origin(3 * triangle + 2)};
}

bool Triangulation::is_inside(int triangle) const {
    return std::ranges::min(corners(triangle)) >= frame_vertices;
}

bool Triangulation::take_changed(int triangle) {
    const bool changed = changed_[triangle];
    changed_[triangle] = false;
    return changed;
}

std::int64_t Triangulation::side_of(int from, int to, int vertex) const {
    return turn_of(points_[from], points_[to], points_[vertex]);
}

int Triangulation::find_edge(Segment segment) const {
    if (segment.first < frame_vertices) {
        return edges_[find_edge({segment.second, segment.first})].twin;
    }
    int edge = outgoing_[segment.first];
    while (origin(next_edge(edge)) != segment.second) {
        edge = edges_[previous_edge(edge)].twin;
        LIPOUT_ASSERT(edge != outgoing_[segment.first]);
    }
    return edge;
}

/// Trying the sides in a random order keeps the walk from going round in circles (Devillers, Pion
/// and Teillaud 2002).
int Triangulation::locate(LatticePoint point) {
    for (bool moved = true; moved;) {
        moved = false;
        walk_state_ = walk_state_ * 1664525U + 1013904223U;
        int edge = 3 * last_triangle_ + static_cast<int>((walk_state_ >> 16) % 3);
        for (int tried = 0; tried < 3 && !moved; ++tried, edge = next_edge(edge)) {
            if (turn_of(points_[origin(edge)], points_[origin(next_edge(edge))], point) < 0) {
                last_triangle_ = edges_[edge].twin / 3;
                moved = true;
            }
        }
    }
    return last_triangle_;
}

void Triangulation::place(int slot, const Edge& edge) {
    edges_[slot] = edge;
    if (edge.twin >= 0) {
        edges_[edge.twin].twin = slot;
    }
    outgoing_[edge.origin] = slot;
    changed_[slot / 3] = true;
}

/// Fills the polygon of `rim` with a fan round `vertex`, in place of the given triangles.
void Triangulation::fan_out(int vertex, const std::vector<Edge>& rim, std::vector<int> triangles) {
    while (triangles.size() < rim.size()) {
        triangles.push_back(triangle_count());
        edges_.resize(edges_.size() + 3);
        changed_.push_back(true);
    }
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const std::size_t after = (i + 1) % rim.size();
        const std::size_t before = (i + rim.size() - 1) % rim.size();
        place(3 * triangles[i], rim[i]);
        place(3 * triangles[i] + 1, {rim[after].origin, 3 * triangles[after] + 2});
        place(3 * triangles[i] + 2, {vertex, 3 * triangles[before] + 1});
    }
}

int Triangulation::insert(LatticePoint point) {
    LIPOUT_ASSERT(point.x >= low_.x && point.x <= high_.x);
    LIPOUT_ASSERT(point.y >= low_.y && point.y <= high_.y);
    const int triangle = locate(point);
    int split = -1;
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        if (points_[origin(edge)] == point) {
            return origin(edge);
        }
        if (turn_of(points_[origin(edge)], points_[origin(next_edge(edge))], point) == 0) {
            split = edge;
        }
    }
    const int vertex = vertex_count();
    points_.push_back(point);
    outgoing_.push_back(-1);

    std::vector<Edge> rim;
    if (split < 0) {
        rim.assign(edges_.begin() + 3 * triangle, edges_.begin() + 3 * triangle + 3);
        fan_out(vertex, rim, {triangle});
    } else {
        const Edge old = edges_[split];
        rim = {edges_[next_edge(split)], edges_[previous_edge(split)], edges_[next_edge(old.twin)],
               edges_[previous_edge(old.twin)]};
        fan_out(vertex, rim, {triangle, old.twin / 3});
        set_fixed({vertex, rim[0].origin}, old.fixed);
        set_fixed({vertex, old.origin}, old.fixed);
    }
    std::vector<int> suspects;
    suspects.reserve(rim.size());
    for (const Edge& edge : rim) {
        suspects.push_back(edge.twin);
    }
    restore_delaunay(std::move(suspects));
    return vertex;
}

bool Triangulation::can_flip(int edge) const {
    const int left = origin(previous_edge(edge));
    const int right = origin(previous_edge(edges_[edge].twin));
    return side_of(right, left, origin(edge)) > 0 &&
           side_of(right, left, origin(next_edge(edge))) < 0;
}

/// The new diagonal keeps the old one's two slots.
void Triangulation::flip(int edge) {
    const int twin = edges_[edge].twin;
    const std::array rim{edges_[next_edge(edge)], edges_[previous_edge(edge)],
                         edges_[next_edge(twin)], edges_[previous_edge(twin)]};
    place(edge, {rim[3].origin, twin});
    place(twin, {rim[1].origin, edge});
    place(next_edge(edge), rim[1]);
    place(previous_edge(edge), rim[2]);
    place(next_edge(twin), rim[3]);
    place(previous_edge(twin), rim[0]);
}

/// Lawson's flips. `suspects` are the edges that may break the empty-circle rule.
void Triangulation::restore_delaunay(std::vector<int> suspects) {
    while (!suspects.empty()) {
        const int edge = suspects.back();
        suspects.pop_back();
        if (edge < 0 || edges_[edge].fixed || edges_[edge].twin < 0) {
            continue;
        }
        const int twin = edges_[edge].twin;
        if (in_circle(points_[origin(edge)], points_[origin(twin)],
                      points_[origin(previous_edge(edge))], points_[origin(previous_edge(twin))])) {
            flip(edge);
            suspects.insert(suspects.end(), {next_edge(edge), previous_edge(edge), next_edge(twin),
                                             previous_edge(twin)});
        }
    }
}

void Triangulation::set_fixed(Segment segment, bool fixed) {
    Edge& edge = edges_[find_edge(segment)];
    edge.fixed = fixed;
    edges_[edge.twin].fixed = fixed;
}

Triangulation::Passage Triangulation::walk(int from, int to) const {
    int edge = outgoing_[from];
    while (side_of(from, to, origin(next_edge(edge))) > 0 ||
           side_of(from, to, origin(previous_edge(edge))) <= 0) {
        edge = edges_[previous_edge(edge)].twin;
    }
    edge = next_edge(edge);
    Passage passage{.end = origin(edge)};
    // `edge` runs from the right of the segment to its left.
    while (side_of(from, to, passage.end) != 0) {
        const Segment across{origin(edge), origin(next_edge(edge))};
        if (edges_[edge].fixed) {
            passage.barrier = across;
            break;
        }
        passage.crossed.push_back(across);
        const int twin = edges_[edge].twin;
        passage.end = origin(previous_edge(twin));
        edge = side_of(from, to, passage.end) > 0 ? next_edge(twin) : previous_edge(twin);
    }
    return passage;
}

/// Flips the crossed edges away until the segment is an edge itself (Sloan 1993).
void Triangulation::open_passage(int from, const Passage& passage) {
    std::deque<Segment> crossed(passage.crossed.begin(), passage.crossed.end());
    std::vector<int> suspects;
    while (!crossed.empty()) {
        const int edge = find_edge(crossed.front());
        crossed.pop_front();
        if (can_flip(edge)) {
            flip(edge);
            for (const int side : {edge, edges_[edge].twin}) {
                suspects.insert(suspects.end(), {side, next_edge(side), previous_edge(side)});
            }
        }
        const Segment now{origin(edge), origin(next_edge(edge))};
        const auto [least, most] = std::minmax(
            {side_of(from, passage.end, now.first), side_of(from, passage.end, now.second)});
        if (least < 0 && most > 0) {
            crossed.push_back(now);
        }
    }
    set_fixed({from, passage.end}, true);
    restore_delaunay(std::move(suspects));
}

LatticePoint Triangulation::crossing(Segment first, Segment second) const {
    const auto before = static_cast<double>(side_of(second.first, second.second, first.first));
    const auto after = static_cast<double>(side_of(second.first, second.second, first.second));
    const LatticePoint start = points_[first.first];
    const Vec2 step = step_between(start, points_[first.second]) * before / (before - after);
    return {std::clamp<std::int64_t>(start.x + std::llround(step.x), low_.x + 1, high_.x - 1),
            std::clamp<std::int64_t>(start.y + std::llround(step.y), low_.y + 1, high_.y - 1)};
}

void Triangulation::constrain(int from, int to) {
    // Rounding a crossing can make another beside it. The few knots that never come undone are a
    // lattice step wide, and are given up.
    int crossings_left = 4 * vertex_count();
    std::vector<Segment> wanted{{from, to}};
    while (!wanted.empty()) {
        const auto [start, end] = wanted.back();
        wanted.pop_back();
        if (start == end) {
            continue;
        }
        const Passage passage = walk(start, end);
        if (!passage.barrier) {
            open_passage(start, passage);
            wanted.emplace_back(passage.end, end);
        } else if (crossings_left-- > 0) {
            const Segment barrier = *passage.barrier;
            set_fixed(barrier, false);
            const int knot = insert(crossing({start, end}, barrier));
            wanted.insert(
                wanted.end(),
                {{knot, end}, {start, knot}, {barrier.first, knot}, {knot, barrier.second}});
        }
    }
}

}  // namespace lipout
