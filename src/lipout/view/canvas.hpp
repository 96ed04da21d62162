#pragma once

#include <lipout/core/color.hpp>
#include <lipout/shapes/rod.hpp>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace lipout {

enum class Align { left, centre, right };
enum class Weight { regular, bold };

struct TextStyle {
    double size = 16.0;  ///< Height of the em in pixels.
    Color color{};
    Align align = Align::left;
    Weight weight = Weight::regular;
};

/// Width in pixels of one line of UTF-8 text.
[[nodiscard]] double text_width(std::string_view text, const TextStyle& style);

struct CanvasVertex {
    Vec2f position{};
    Vec2f uv{};
    Color color{};
};

/// Triangles that share a texture, which multiplies their colour.
struct CanvasBatch {
    std::shared_ptr<const Image> texture;
    std::vector<CanvasVertex> vertices;  ///< Three to a triangle.
};

/// A 2D drawing in pixels, y down; later shapes cover earlier ones. Shapes with no area draw
/// nothing, and edges are smooth without multisampling.
class Canvas {
public:
    void stroke(const Rod& rod, Color color);
    void fill_convex(std::span<const Vec2> corners, Color color);
    void fill_box(const Box2& box, Color color, double corner_radius = 0.0);
    void fill_disc(Vec2 centre, double radius, Color color);
    void picture(const Box2& box, std::shared_ptr<const Image> image, Color tint = {});

    /// One line of UTF-8. `anchor.y` is the middle of its capitals; `anchor.x` follows the style.
    void text(Vec2 anchor, std::string_view text, const TextStyle& style);

    [[nodiscard]] const std::vector<CanvasBatch>& batches() const { return batches_; }

private:
    std::vector<CanvasBatch> batches_;
};

}  // namespace lipout
