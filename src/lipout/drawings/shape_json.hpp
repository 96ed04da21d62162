#pragma once

#include <lipout/formats/text/json.hpp>
#include <lipout/shapes/rod.hpp>
#include <lipout/shapes/shape.hpp>

#include <span>

namespace lipout {

/// A list of [x, y].
[[nodiscard]] Json points_json(std::span<const Vec2> points);

/// For each piece, the list of its corners.
[[nodiscard]] Json pieces_json(std::span<const ConvexPiece> pieces);

/// For each shape, an object with its `outer` ring and its `holes`.
[[nodiscard]] Json shapes_json(std::span<const Shape> shapes);

}  // namespace lipout
