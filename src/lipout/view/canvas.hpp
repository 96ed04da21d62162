#pragma once

#include <lipout/core/color.hpp>
#include <lipout/shapes/rod.hpp>
#include <lipout/view/text.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

struct CanvasVertex {
    Vec2f position{};
    Vec2f uv{};  ///< (0, 0) is the top left corner of the texture and (1, 1) the bottom right.
    Color color{};
};

/// Triangles that share a texture, which multiplies their colour. They face either way.
struct CanvasBatch {
    std::shared_ptr<const Image> texture;  ///< Null for plain colour. Sample it bilinearly.
    std::vector<CanvasVertex> vertices;    ///< Three to a triangle.
};

/// A line of text that was drawn, and the box of its ink.
struct CanvasLabel {
    std::string text;
    Box2 box;
};

/// A 2D drawing in pixels, y down; later shapes cover earlier ones. Shapes with no area or with
/// numbers that are not finite draw nothing, and edges are smooth without multisampling.
class Canvas {
public:
    /// A translucent rod is equally so all over, also where it bends or crosses itself.
    void stroke(const Rod& rod, Color color);
    void fill_convex(std::span<const Vec2> corners, Color color);
    void fill_box(const Box2& box, Color color, double corner_radius = 0.0);
    void fill_disc(Vec2 centre, double radius, Color color);
    void picture(const Box2& box, std::shared_ptr<const Image> image, Color tint = {});

    /// Triangles as they are, with hard edges, so that those of one shape meet with no seam.
    void triangles(std::span<const CanvasVertex> vertices,
                   std::shared_ptr<const Image> texture = nullptr);

    /// One line of UTF-8. `anchor.y` is the middle of its capitals; `anchor.x` follows the style.
    void text(Vec2 anchor, std::string_view text, const TextStyle& style);

    /// Draw these in order. Shapes that do not overlap are regrouped to keep the batches few.
    [[nodiscard]] const std::vector<CanvasBatch>& batches() const { return batches_; }

    /// What the drawing says, in the order it was written.
    [[nodiscard]] const std::vector<CanvasLabel>& labels() const { return labels_; }

private:
    /// The batch for new triangles within `box`.
    std::vector<CanvasVertex>& batch_for(std::shared_ptr<const Image> texture, const Box2& box);

    std::vector<CanvasBatch> batches_;
    std::vector<std::vector<Box2>> footprints_;  ///< For each batch, the boxes that it draws in.
    std::vector<CanvasLabel> labels_;
};

}  // namespace lipout
