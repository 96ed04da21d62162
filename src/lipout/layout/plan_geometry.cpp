#include <lipout/layout/plan_geometry.hpp>

#include <lipout/core/units.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {

double depth_in(const Shape& shape, Vec2 point) {
    double nearest = distance_to_polyline(shape.outer, point, true);
    for (const Polyline& hole : shape.holes) {
        nearest = std::min(nearest, distance_to_polyline(hole, point, true));
    }
    return contains(shape, point) ? nearest : -nearest;
}

Shape shape_of(const Box2& box) {
    return {box_corners(box), {}};
}

Shapes band_round(std::span<const Polyline> lines, double reach) {
    constexpr int sides_a_half_turn = 8;
    Shapes capsules;
    for (const Polyline& line : lines) {
        for (std::size_t i = 0; i == 0 || i + 1 < line.size(); ++i) {
            const std::array ends{line[i], line[std::min(i + 1, line.size() - 1)]};
            const Vec2 side =
                reach *
                (ends[0] == ends[1] ? Vec2(0.0, 1.0) : perpendicular(normalize(ends[1] - ends[0])));
            Polyline ring;
            for (int end = 0; end < 2; ++end) {
                for (int step = 0; step <= sides_a_half_turn; ++step) {
                    ring.push_back(ends[end] + turned(side, pi * (end + static_cast<double>(step) /
                                                                            sides_a_half_turn)));
                }
            }
            capsules.push_back({without_repeats(ring, true, 1e-6), {}});
        }
    }
    return unite(capsules);
}

Polyline with_steps(const Polyline& line, double step) {
    Polyline points{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto count = static_cast<int>(std::ceil(distance(line[i - 1], line[i]) / step));
        for (int k = 1; k <= count; ++k) {
            points.push_back(k == count
                                 ? line[i]
                                 : glm::mix(line[i - 1], line[i], static_cast<double>(k) / count));
        }
    }
    return points;
}

Shapes together(std::initializer_list<Shapes> lists) {
    Shapes all;
    for (const Shapes& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

std::ptrdiff_t lines_within(std::span<const Polyline> lines, Vec2 point, double reach) {
    return std::ranges::count_if(
        lines, [=](const Polyline& line) { return distance_to_polyline(line, point) < reach; });
}

Shapes to_the_side_of(std::span<const Polyline> lines, Shapes pieces) {
    std::erase_if(pieces, [&](const Shape& piece) {
        int votes = 0;
        for (const Polyline& line : lines) {
            const Polyline steps = with_steps(line, 20.0);
            for (std::size_t i = 1; i < steps.size(); ++i) {
                const Vec2 middle = (steps[i - 1] + steps[i]) / 2.0;
                const Vec2 side = perpendicular(normalize(steps[i] - steps[i - 1]));
                votes += (contains(piece, middle + side) ? 1 : 0) -
                         (contains(piece, middle - side) ? 1 : 0);
            }
        }
        return votes <= 0;
    });
    return pieces;
}

std::vector<Polyline> stretches_of(const Polyline& line, const Box2& extent,
                                   const Shapes& obstacles) {
    constexpr double longest_leg = 20'000.0;
    std::vector<Box2> boxes;
    for (const Shape& obstacle : obstacles) {
        boxes.push_back(bounds_of(obstacle.outer));
    }
    const auto is_open = [&](Vec2 point) {
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i].contains(point) && contains(obstacles[i], point)) {
                return false;
            }
        }
        return extent.contains(point);
    };
    std::vector<Polyline> stretches(1);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Polyline leg{line[i - 1], line[i]};
        const bool matters = overlap(bounds_of(leg), extent) && polyline_length(leg) < longest_leg;
        for (const Vec2 point : matters ? with_steps(leg, 1.5) : Polyline{Vec2(HUGE_VAL)}) {
            if (is_open(point)) {
                stretches.back().push_back(point);
            } else if (!stretches.back().empty()) {
                stretches.emplace_back();
            }
        }
    }
    std::erase_if(stretches,
                  [](const Polyline& stretch) { return polyline_length(stretch) < 4.0; });
    for (Polyline& stretch : stretches) {
        stretch = simplified_line(without_repeats(stretch, false), 0.3);
    }
    return stretches;
}

}  // namespace lipout
