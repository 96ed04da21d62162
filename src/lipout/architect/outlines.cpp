#include <lipout/architect/outlines.hpp>

#include <lipout/core/units.hpp>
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
    // A bay at each end, and along each side as many as are about as wide as the bunker is.
    const int bays = std::clamp(static_cast<int>(radii.x / std::min(radii.y, 5.0) * 0.6), 1, 6);
    const double end = radii.x - 0.6 * radii.y;
    std::vector<Vec2> outline;
    for (const double side : {1.0, -1.0}) {
        outline.push_back(side * Vec2{radii.x, radii.y * rng.uniform(-0.3, 0.3)});
        const int tongues = side > 0.0 ? bays : std::max(bays - rng.below(2), 1);
        const double pitch = 2.0 * end / tongues;
        for (int tongue = 0; tongue <= tongues; ++tongue) {
            const double bay = end - tongue * pitch;
            outline.push_back(side * Vec2{bay, radii.y * rng.uniform(0.8, 1.2)});
            if (tongue < tongues) {
                const double depth = side > 0.0 ? rng.uniform(0.15, 0.4) : rng.uniform(0.4, 0.75);
                outline.push_back(side *
                                  Vec2{bay - pitch * rng.uniform(0.38, 0.62), radii.y * depth});
            }
        }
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
