#include <lipout/shapes/spline.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

using Bezier = std::array<Vec2, 4>;

/// The control point next to `here`, on the span from `here` to `after`.
Vec2 handle_towards(Vec2 before, Vec2 here, Vec2 after) {
    const double time_before = std::sqrt(distance(before, here));
    const double time_after = std::sqrt(distance(here, after));
    const Vec2 velocity = (here - before) / time_before + (after - here) / time_after -
                          (after - before) / (time_before + time_after);
    return here + velocity * (time_after / 3.0);
}

/// Appends the curve without its last point.
void flatten(const Bezier& curve, double tolerance, std::vector<Vec2>& polyline) {
    // Wang's bound: n equal steps stray at most 3/4 of the greatest second difference, over n².
    const double bend = std::max(length(curve[0] - 2.0 * curve[1] + curve[2]),
                                 length(curve[1] - 2.0 * curve[2] + curve[3]));
    const double wanted = std::ceil(std::sqrt(0.75 * bend / tolerance));
    const int steps = wanted > 1.0 ? static_cast<int>(std::min(wanted, 128.0)) : 1;
    for (int step = 0; step < steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double s = 1.0 - t;
        polyline.push_back(s * s * s * curve[0] + 3.0 * s * t * (s * curve[1] + t * curve[2]) +
                           t * t * t * curve[3]);
    }
}

}  // namespace

std::vector<Vec2> spline_through(std::span<const Vec2> points, bool closed, double tolerance) {
    std::vector<Vec2> knots = without_repeats(points, closed);
    const std::size_t count = knots.size();
    if (count < 3) {
        return knots;
    }
    // Pad the list so that every span has a neighbour on each side.
    if (closed) {
        knots.insert(knots.end(), {knots[0], knots[1]});
        knots.insert(knots.begin(), Vec2{knots[count - 1]});
    } else {
        knots.push_back(2.0 * knots[count - 1] - knots[count - 2]);
        knots.insert(knots.begin(), 2.0 * knots[0] - knots[1]);
    }
    std::vector<Vec2> polyline;
    for (std::size_t i = 1; i + 2 < knots.size(); ++i) {
        flatten({knots[i], handle_towards(knots[i - 1], knots[i], knots[i + 1]),
                 handle_towards(knots[i + 2], knots[i + 1], knots[i]), knots[i + 1]},
                tolerance, polyline);
    }
    if (!closed) {
        polyline.push_back(knots[count]);
    }
    return polyline;
}

}  // namespace lipout
