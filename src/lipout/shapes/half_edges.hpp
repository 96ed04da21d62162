#pragma once

#include <lipout/shapes/pieces.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

namespace lipout {

/// The directed edges of some triangles, which must outlive it. Edge 3t + i leaves corner i of
/// triangle t.
class HalfEdges {
public:
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    explicit HalfEdges(std::span<const Triangle2> triangles)
        : triangles_(triangles), twins_(3 * triangles.size(), none) {
        // Sorted by their ends, whichever way they run, twins lie next to each other.
        std::vector<std::tuple<double, double, double, double, std::size_t>> keys;
        keys.reserve(size());
        for (std::size_t edge = 0; edge < size(); ++edge) {
            const Vec2 a = from(edge);
            const Vec2 b = to(edge);
            keys.push_back(std::min(std::tuple{a.x, a.y, b.x, b.y, edge},
                                    std::tuple{b.x, b.y, a.x, a.y, edge}));
        }
        std::stable_sort(keys.begin(), keys.end());
        for (std::size_t i = 1; i < keys.size(); ++i) {
            const std::size_t a = std::get<4>(keys[i - 1]);
            const std::size_t b = std::get<4>(keys[i]);
            if (twins_[a] == none && from(a) == to(b) && to(a) == from(b)) {
                twins_[a] = b;
                twins_[b] = a;
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return twins_.size(); }
    [[nodiscard]] Vec2 from(std::size_t edge) const { return triangles_[edge / 3][edge % 3]; }
    [[nodiscard]] Vec2 to(std::size_t edge) const { return from(next(edge)); }
    [[nodiscard]] double length(std::size_t edge) const { return distance(from(edge), to(edge)); }

    /// The same edge of the neighbouring triangle, or `none`.
    [[nodiscard]] std::size_t twin(std::size_t edge) const { return twins_[edge]; }

    /// The following edge of the same triangle.
    [[nodiscard]] static std::size_t next(std::size_t edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

private:
    std::span<const Triangle2> triangles_;
    std::vector<std::size_t> twins_;
};

}  // namespace lipout
