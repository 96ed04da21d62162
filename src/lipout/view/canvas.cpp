#include <lipout/view/canvas.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/view/feather.hpp>
#include <lipout/view/typeface.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace lipout {
namespace {

/// How many sides keep a circle within a tenth of a pixel of round; a multiple of 4.
int sides_for_radius(double radius) {
    const double quarter = std::ceil(pi / 4.0 * std::sqrt(radius / 0.2));
    return 4 * (quarter > 2.0 ? static_cast<int>(std::min(quarter, 64.0)) : 2);
}

void append_quad(const Box2& box, const Box2& uv, Color color, std::vector<CanvasVertex>& out) {
    constexpr std::array<Vec2, 6> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}};
    for (const Vec2 corner : corners) {
        out.push_back(
            {Vec2f{mix(box.low, box.high, corner)}, Vec2f{mix(uv.low, uv.high, corner)}, color});
    }
}

bool has_area(const Box2& box) {
    return box.size().x > 0.0 && box.size().y > 0.0;
}

}  // namespace

void Canvas::stroke(const Rod& rod, Color color) {
    triangles(feathered_rod(rod, color));
}

void Canvas::fill_convex(std::span<const Vec2> corners, Color color) {
    triangles(feathered_convex(corners, color));
}

void Canvas::fill_box(const Box2& box, Color color, double corner_radius) {
    if (!has_area(box)) {
        return;
    }
    const double radius = std::min({corner_radius, box.size().x / 2.0, box.size().y / 2.0});
    const Vec2 top_right{box.high.x, box.low.y};
    const Vec2 bottom_left{box.low.x, box.high.y};
    const std::array corners{box.high, bottom_left, box.low, top_right};
    if (radius < 1.0) {
        fill_convex(corners, color);
        return;
    }
    const int steps = sides_for_radius(radius) / 4;
    std::vector<Vec2> outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre = corners[quarter] + radius * sign(box.centre() - corners[quarter]);
        for (int step = 0; step <= steps; ++step) {
            const double angle = pi / 2.0 * (quarter + static_cast<double>(step) / steps);
            outline.push_back(centre + turned({radius, 0.0}, angle));
        }
    }
    fill_convex(outline, color);
}

void Canvas::fill_disc(Vec2 centre, double radius, Color color) {
    if (radius > 0.0) {
        fill_convex(regular_polygon(centre, radius, sides_for_radius(radius)), color);
    }
}

void Canvas::picture(const Box2& box, std::shared_ptr<const Image> image, Color tint) {
    if (image && has_area(box)) {
        std::vector<CanvasVertex> vertices;
        append_quad(box, {Vec2{0.0}, Vec2{1.0}}, tint, vertices);
        triangles(vertices, std::move(image));
    }
}

void Canvas::triangles(std::span<const CanvasVertex> vertices,
                       std::shared_ptr<const Image> texture) {
    LIPOUT_ASSERT(vertices.size() % 3 == 0);
    Box2 box;
    for (const CanvasVertex& vertex : vertices) {
        if (!std::isfinite(vertex.position.x + vertex.position.y)) {
            return;
        }
        box.add(Vec2{vertex.position});
    }
    if (has_area(box) && !(texture && texture->cells().empty())) {
        std::vector<CanvasVertex>& batch = batch_for(std::move(texture), box);
        batch.insert(batch.end(), vertices.begin(), vertices.end());
    }
}

void Canvas::text(Vec2 anchor, std::string_view text, const TextStyle& style) {
    const std::vector<GlyphQuad> quads = set_line(anchor, text, style);
    if (quads.empty() || style.color.alpha == 0) {
        return;
    }
    Box2 ink;
    for (const GlyphQuad& quad : quads) {
        ink.add(quad.box.low);
        ink.add(quad.box.high);
    }
    // The glyphs are all of one colour, so the order of their pages does not matter.
    std::vector<const Image*> pages_done;
    for (const GlyphQuad& first : quads) {
        if (std::ranges::find(pages_done, first.page.get()) != pages_done.end()) {
            continue;
        }
        pages_done.push_back(first.page.get());
        std::vector<CanvasVertex>& batch = batch_for(first.page, ink);
        for (const GlyphQuad& quad : quads) {
            if (quad.page == first.page) {
                append_quad(quad.box, quad.uv, style.color, batch);
            }
        }
    }
    labels_.push_back({std::string{text}, ink});
}

std::vector<CanvasVertex>& Canvas::batch_for(std::shared_ptr<const Image> texture,
                                             const Box2& box) {
    // Triangles may sink to an earlier batch as long as they pass under nothing that they touch.
    const auto touches = [&](const Box2& other) { return overlap(box, other); };
    for (std::size_t i = batches_.size(); i-- > 0;) {
        if (batches_[i].texture == texture) {
            footprints_[i].push_back(box);
            return batches_[i].vertices;
        }
        if (std::ranges::any_of(footprints_[i], touches)) {
            break;
        }
    }
    footprints_.push_back({box});
    batches_.push_back({std::move(texture), {}});
    return batches_.back().vertices;
}

}  // namespace lipout
