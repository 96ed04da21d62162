#include <lipout/shapes/slabs.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace lipout {
namespace {

/// An edge that is not level. `top` has the lesser y.
struct SlabSide {
    Vec2 top{};
    Vec2 bottom{};

    [[nodiscard]] Vec2 at(double y) const {
        return y == bottom.y
                   ? bottom
                   : Vec2{top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y), y};
    }
    bool operator==(const SlabSide&) const = default;
};

/// Trapezoids one under another. The chains end where the present sides began to bound it.
struct SlabStack {
    SlabSide left;
    SlabSide right;
    std::vector<Vec2> left_chain;
    std::vector<Vec2> right_chain;

    /// Carries on below level `y` between two sides, if it can do so and stay convex.
    bool extend(const SlabSide& next_left, const SlabSide& next_right, double y) {
        const auto turn = [](const SlabSide& a, const SlabSide& b) {
            return a == b ? 0.0 : cross_2d(a.bottom - a.top, b.bottom - b.top);
        };
        if (next_left.at(y) != left.at(y) || next_right.at(y) != right.at(y) ||
            left.at(y) == right.at(y) || turn(left, next_left) > 0.0 ||
            turn(right, next_right) < 0.0) {
            return false;
        }
        if (std::exchange(left, next_left) != next_left) {
            left_chain.push_back(left.at(y));
        }
        if (std::exchange(right, next_right) != next_right) {
            right_chain.push_back(right.at(y));
        }
        return true;
    }

    /// Its outline, if it ends at level `y`.
    [[nodiscard]] std::vector<Vec2> ring(double y) const {
        std::vector<Vec2> corners = right_chain;
        corners.insert(corners.end(), {right.at(y), left.at(y)});
        corners.insert(corners.end(), left_chain.rbegin(), left_chain.rend());
        return without_repeats(corners, true);
    }
};

std::vector<SlabSide> sides_from_the_top(const Shape& shape) {
    std::vector<SlabSide> sides;
    for (const std::span<const Vec2> ring : rings_of(shape)) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            if (a.y != b.y) {
                sides.push_back(a.y < b.y ? SlabSide{a, b} : SlabSide{b, a});
            }
        }
    }
    std::ranges::stable_sort(sides, {}, [](const SlabSide& side) { return side.top.y; });
    return sides;
}

/// The stacks below level `y`, between pairs of `sides`. Those that end there go to `rings`.
std::vector<SlabStack> step_down(std::vector<SlabStack> stacks, std::span<const SlabSide> sides,
                                 double y, std::vector<std::vector<Vec2>>& rings) {
    std::vector<SlabStack> below;
    auto above = stacks.begin();
    for (std::size_t i = 0; i + 1 < sides.size(); i += 2) {
        const SlabSide& left = sides[i];
        const SlabSide& right = sides[i + 1];
        for (; above != stacks.end() && above->left.at(y).x < left.at(y).x; ++above) {
            rings.push_back(above->ring(y));
        }
        if (above != stacks.end() && above->extend(left, right, y)) {
            below.push_back(std::move(*above++));
        } else {
            below.push_back({left, right, {left.at(y)}, {right.at(y)}});
        }
    }
    for (; above != stacks.end(); ++above) {
        rings.push_back(above->ring(y));
    }
    return below;
}

}  // namespace

std::vector<std::vector<Vec2>> stacked_slabs(const Shape& shape) {
    const std::vector<SlabSide> sides = sides_from_the_top(shape);
    std::vector<std::vector<Vec2>> rings;
    std::vector<SlabStack> stacks;
    std::vector<SlabSide> crossing;
    auto waiting = sides.begin();
    for (double y = sides.empty() ? HUGE_VAL : sides.front().top.y; y < HUGE_VAL;) {
        std::erase_if(crossing, [y](const SlabSide& side) { return side.bottom.y <= y; });
        const auto old_count = static_cast<std::ptrdiff_t>(crossing.size());
        for (; waiting != sides.end() && waiting->top.y == y; ++waiting) {
            crossing.push_back(*waiting);
        }
        double next_y = waiting != sides.end() ? waiting->top.y : HUGE_VAL;
        for (const SlabSide& side : crossing) {
            next_y = std::min(next_y, side.bottom.y);
        }
        const auto middle = [&](const SlabSide& side) { return side.at(y).x + side.at(next_y).x; };
        const auto leftwards = [&](const SlabSide& a, const SlabSide& b) {
            return middle(a) < middle(b);
        };
        std::stable_sort(crossing.begin() + old_count, crossing.end(), leftwards);
        std::inplace_merge(crossing.begin(), crossing.begin() + old_count, crossing.end(),
                           leftwards);
        stacks = step_down(std::move(stacks), crossing, y, rings);
        y = next_y;
    }
    return rings;
}

}  // namespace lipout
