#include <lipout/architect/outlines.hpp>

#include <lipout/core/units.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/sprite.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {

std::vector<Vec2> oval_outline(Vec2 radii, double share, Rng& rng) {
    const int count = std::clamp(static_cast<int>((radii.x + radii.y) / 3.0), 7, 16);
    const std::array phases{rng.uniform(0.0, 2.0 * pi), rng.uniform(0.0, 2.0 * pi),
                            rng.uniform(0.0, 2.0 * pi)};
    std::vector<Vec2> outline(count);
    for (int i = 0; i < count; ++i) {
        const double angle = 2.0 * pi * i / count;
        const double wander = 0.4 * portable::sin(2.0 * angle + phases[0]) +
                              0.7 * portable::sin(3.0 * angle + phases[1]) +
                              (count > 11 ? 0.5 * portable::sin(5.0 * angle + phases[2]) : 0.0);
        outline[i] = radii * turned({1.0 + share * wander, 0.0}, angle);
    }
    return outline;
}

std::vector<Vec2> lobed_outline(Vec2 radii, Rng& rng) {
    // Discs of unequal sizes stand at unequal steps round a core, and the notches are rounded.
    const double bay = std::min(0.62 * radii.y, 2.0 + 0.4 * radii.y);
    const std::vector<Vec2> rim = oval_outline(glm::max(radii - 0.85 * bay, 0.1), 0.0, rng);
    const double round_trip = polyline_length(rim, true);
    std::vector<Vec2> twice = rim;
    twice.insert(twice.end(), rim.begin(), rim.end());
    const double start = rng.uniform(0.0, 0.5 * round_trip);
    Shapes parts{{oval_outline(radii * Vec2{0.8, 0.55}, 0.1, rng)}};
    for (double travel = 0.0; travel < round_trip - 2.0 * bay;) {
        const double radius = bay * rng.uniform(0.7, 1.25);
        parts.push_back({regular_polygon(point_along(twice, start + travel), radius, 14)});
        travel += radius * rng.uniform(2.2, 3.6);
    }
    const Shapes joined = offset(offset(parts, 0.5 * bay), -0.5 * bay);
    std::vector<Vec2> edge = std::ranges::max(joined, {}, [](const Shape& shape) {
                                 return signed_area(shape.outer);
                             }).outer;
    edge.push_back(edge.front());
    const double perimeter = polyline_length(edge);
    std::vector<Vec2> outline(static_cast<std::size_t>(perimeter / bay));
    for (std::size_t i = 0; i < outline.size(); ++i) {
        outline[i] = point_along(
            edge, perimeter * static_cast<double>(i) / static_cast<double>(outline.size()));
    }
    return outline;
}

std::vector<Vec2> bent(std::vector<Vec2> outline, double curvature) {
    if (std::abs(curvature) < 1e-6) {
        return outline;
    }
    const Vec2 pivot{0.0, 1.0 / curvature};
    for (Vec2& point : outline) {
        point = pivot + turned({0.0, point.y - pivot.y}, point.x * curvature);
    }
    return outline;
}

std::vector<Vec2> placed(std::vector<Vec2> outline, Vec2 centre, double angle) {
    for (Vec2& point : outline) {
        point = centre + turned(point, angle);
    }
    return outline;
}

Vec2 to_decimetres(Vec2 point) {
    return glm::round(10.0 * point) / 10.0;
}

std::vector<Area> areas_of(const CellMask& mask, Vec2 corner, double cell_size, double least_area) {
    if (std::ranges::count(mask.cells(), 0) == std::ssize(mask.cells())) {
        return {};
    }
    Image picture{mask.columns(), mask.rows()};
    std::ranges::transform(mask.cells(), picture.cells().begin(),
                           [](std::uint8_t cell) { return rgb(0, cell != 0 ? 1.0 : 0.0); });
    const auto is_speck = [least_area](const std::vector<Vec2>& ring) {
        return std::abs(signed_area(ring)) < least_area;
    };
    std::vector<Area> areas;
    for (Shape& shape : mapped(sprite_outline(picture), [&](Vec2 pixel) {
             return to_decimetres(corner + cell_size * (pixel - 0.5));
         })) {
        if (!is_speck(shape.outer)) {
            std::erase_if(shape.holes, is_speck);
            areas.push_back({std::move(shape.outer), std::move(shape.holes), false});
        }
    }
    return areas;
}

}  // namespace lipout
