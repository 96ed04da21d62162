#pragma once

#include <lipout/view/canvas.hpp>

#include <span>
#include <vector>

namespace lipout {

// Shapes as triangles whose alpha falls to 0 across a band one pixel wide, centred on the outline.
// A shape thinner than a pixel is drawn fainter instead.

[[nodiscard]] std::vector<CanvasVertex> feathered_convex(std::span<const Vec2> corners,
                                                         Color color);

/// The triangles of a translucent rod never overlap.
[[nodiscard]] std::vector<CanvasVertex> feathered_rod(const Rod& rod, Color color);

}  // namespace lipout
