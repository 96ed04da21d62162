#include <lipout/shapes/shape.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>

namespace lipout {

double area_of(std::span<const Shape> shapes) {
    double area = 0.0;
    for (const Shape& shape : shapes) {
        for (const std::span<const Vec2> ring : rings_of(shape)) {
            area += signed_area(ring);
        }
    }
    return area;
}

Box2 bounds_of(std::span<const Shape> shapes) {
    Box2 bounds;
    for (const Shape& shape : shapes) {
        for (const Vec2 corner : shape.outer) {
            bounds.add(corner);
        }
    }
    return bounds;
}

bool contains(const Shape& shape, Vec2 point) {
    const auto holds = [point](const std::vector<Vec2>& ring) { return contains(ring, point); };
    return holds(shape.outer) && std::ranges::none_of(shape.holes, holds);
}

std::size_t corner_count(std::span<const Shape> shapes) {
    std::size_t count = 0;
    for (const Shape& shape : shapes) {
        for (const std::span<const Vec2> ring : rings_of(shape)) {
            count += ring.size();
        }
    }
    return count;
}

std::vector<std::span<const Vec2>> rings_of(const Shape& shape) {
    std::vector<std::span<const Vec2>> rings{shape.outer};
    rings.insert(rings.end(), shape.holes.begin(), shape.holes.end());
    return rings;
}

Shape rewound(Shape shape) {
    if (signed_area(shape.outer) < 0.0) {
        std::ranges::reverse(shape.outer);
    }
    for (std::vector<Vec2>& hole : shape.holes) {
        if (signed_area(hole) > 0.0) {
            std::ranges::reverse(hole);
        }
    }
    return shape;
}

}  // namespace lipout
