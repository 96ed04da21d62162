#pragma once

#include <lipout/core/vec.hpp>

#include <span>
#include <utility>
#include <vector>

namespace lipout {

/// One connected part of the plane. Its rings may touch at corners, but never cross.
struct Shape {
    std::vector<Vec2> outer;               ///< Its `signed_area` is positive.
    std::vector<std::vector<Vec2>> holes;  ///< Theirs are negative.

    bool operator==(const Shape&) const = default;
};

/// Shapes that do not overlap. One may lie in a hole of another.
using Shapes = std::vector<Shape>;

[[nodiscard]] double area_of(std::span<const Shape> shapes);
[[nodiscard]] Box2 bounds_of(std::span<const Shape> shapes);
[[nodiscard]] bool contains(const Shape& shape, Vec2 point);

/// How many corners all the rings have.
[[nodiscard]] std::size_t corner_count(std::span<const Shape> shapes);

/// The outer ring and then the holes. The inside lies to the `perpendicular` of every edge.
[[nodiscard]] std::vector<std::span<const Vec2>> rings_of(const Shape& shape);

/// The shape with each ring reversed if it runs the wrong way round.
[[nodiscard]] Shape rewound(Shape shape);

/// With every corner moved to `map(corner)`, which must be affine; it may mirror.
template <typename Map>
[[nodiscard]] Shapes mapped(Shapes shapes, const Map& map) {
    const auto move_ring = [&](std::vector<Vec2>& ring) {
        for (Vec2& corner : ring) {
            corner = map(corner);
        }
    };
    for (Shape& shape : shapes) {
        move_ring(shape.outer);
        for (std::vector<Vec2>& hole : shape.holes) {
            move_ring(hole);
        }
        shape = rewound(std::move(shape));
    }
    return shapes;
}

}  // namespace lipout
