#include <lipout/course/river.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>

namespace lipout {
namespace {

// Chosen by eye. Lengths are in metres at the scale of golf.
constexpr double shortest_river = 300.0;
constexpr double least_widths_in_a_river = 10.0;
constexpr double widest_river = 60.0;     ///< On average. A strip of sea is long and narrow too.
constexpr double least_river_fall = 5.0;  ///< More than swells give the banks of a lake.
constexpr double most_gauges = 256.0;     ///< Every height near the water asks them all.

std::vector<River::Gauge> lowest_within(double reach, const std::vector<River::Gauge>& shore) {
    std::vector<River::Gauge> gauges = shore;
    for (River::Gauge& gauge : gauges) {
        for (const River::Gauge& other : shore) {
            if (distance(gauge.place, other.place) <= reach) {
                gauge.height = std::min(gauge.height, other.height);
            }
        }
    }
    return gauges;
}

}  // namespace

// Inverse distance weighting, rounded off at each gauge so that the water has no dimples.
double River::bank_height(Vec2 point) const {
    double weighted = 0.0;
    double weights = 0.0;
    for (const Gauge& gauge : gauges) {
        const Vec2 way = (gauge.place - point) / reach;
        const double nearness = 1.0 / (1.0 + dot(way, way));
        const double weight = nearness * nearness * nearness;
        weighted += weight * gauge.height;
        weights += weight;
    }
    return weighted / weights;
}

std::optional<River> river_in(const Footprint& water, const GroundHeights& heights,
                              const Box2& extent, double scale) {
    std::vector<Vec2> outline;
    for (const PlanEdge& edge : water.outline().edges()) {
        outline.push_back(edge.from);
    }
    const double perimeter = polyline_length(outline, true);
    const double run = perimeter / 2.0;
    if (run < scale * shortest_river) {
        return std::nullopt;
    }
    const double width = signed_area(outline) / run;
    if (width > scale * widest_river || run < least_widths_in_a_river * width) {
        return std::nullopt;
    }
    outline.push_back(outline.front());
    const double spacing = std::max(width / 2.0, perimeter / most_gauges);
    std::vector<River::Gauge> shore;
    for (int step = 0; step * spacing < perimeter; ++step) {
        const Vec2 place = point_along(outline, step * spacing);
        shore.push_back({place, heights.height(glm::clamp(place, extent.low, extent.high))});
    }
    const double reach = 1.25 * std::max(width, spacing);  // To the far bank.
    River river{lowest_within(reach, shore), reach};
    const auto [lowest, highest] = std::ranges::minmax(river.gauges, {}, &River::Gauge::height);
    if (highest.height - lowest.height < scale * least_river_fall) {
        return std::nullopt;
    }
    return river;
}

}  // namespace lipout
