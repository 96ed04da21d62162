#pragma once

#include <lipout/core/color.hpp>
#include <lipout/shapes/shape.hpp>

#include <string_view>

namespace lipout {

inline constexpr int most_sprite_pixels_a_side = 8192;

/// Counted along the rows; a picture of noise would otherwise take gigabytes.
inline constexpr std::size_t most_sprite_edges = 2'000'000;

struct SpriteOptions {
    double tolerance = 1.0;  ///< Pixels that the outline may stray; 0 follows every pixel.
    int least_alpha = 128;   ///< A pixel is solid from this alpha on.
};

/// The outlines of the solid pixels, in pixels from the top left corner with y down. Pixels that
/// touch at a corner belong to one shape; with a tolerance they are joined by a thin neck there.
///
/// Throws an `Error` that starts with `name` if nothing is solid, or if a limit above is passed.
[[nodiscard]] Shapes sprite_outline(const Image& image, const SpriteOptions& options = {},
                                    std::string_view name = "sprite");

/// The picture with its background made clear: every pixel near the commonest colour of its border.
[[nodiscard]] Image without_background(Image image);

}  // namespace lipout
