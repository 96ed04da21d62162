#pragma once

#include <lipout/core/color.hpp>
#include <lipout/shapes/rod.hpp>

#include <span>
#include <string>
#include <string_view>

namespace lipout {

/// A drawing with y down, framed round all that it holds. Later things cover earlier ones, and
/// lines and dots have the same weight at any scale.
class SvgDrawing {
public:
    /// In shades of one colour, so that neighbours can be told apart.
    void add_pieces(std::span<const ConvexPiece> pieces, Color color);
    void add_line(std::span<const Vec2> points, bool closed, Color color);
    void add_dots(std::span<const Vec2> points, Color color);

    /// The whole file. The `title` may be any bytes.
    [[nodiscard]] std::string text(std::string_view title) const;

private:
    void append_points(std::span<const Vec2> points, std::string_view before,
                       std::string_view after);

    std::string elements_;
    Box2 bounds_;
};

inline constexpr Color svg_ink = rgb(0x14231F);
inline constexpr Color svg_fill = rgb(0x3FAE5A);

}  // namespace lipout
