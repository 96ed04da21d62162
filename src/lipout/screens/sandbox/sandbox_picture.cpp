#include <lipout/screens/sandbox/sandbox_picture.hpp>

#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace lipout {
namespace {

constexpr Color sandbox_ink = rgb(0x14231F);
constexpr std::array<Vec2, 6> unit_quad{{{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}};

std::vector<Vec2> body_pixels(std::span<const Vec2> points, const SandboxBody& body,
                              const SandboxView& view) {
    std::vector<Vec2> pixels(points.size());
    std::ranges::transform(points, pixels.begin(),
                           [&](Vec2 point) { return view.to_pixel(body.placed(point)); });
    return pixels;
}

void draw_sandbox_sky(Canvas& canvas, Vec2 viewport) {
    std::vector<CanvasVertex> vertices;
    vertices.reserve(unit_quad.size());
    for (const Vec2 corner : unit_quad) {
        vertices.push_back(
            {Vec2f{corner * viewport}, {}, blend(rgb(0x9CC6EA), rgb(0xF6F0DF), corner.y)});
    }
    canvas.triangles(vertices);
}

void draw_body_pieces(Canvas& canvas, const SandboxBody& body, std::span<const ConvexPiece> pieces,
                      const SandboxView& view) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::vector<Vec2> corners = body_pixels(pieces[i].corners, body, view);
        canvas.fill_convex(corners, blend(body.color, Color{}, 0.25 * static_cast<double>(i % 3)));
        canvas.stroke({corners, 1.0, true, 1.5}, sandbox_ink);
        canvas.fill_disc(view.to_pixel(body.placed(pieces[i].centroid)), 1.5, sandbox_ink);
    }
}

void draw_body_picture(Canvas& canvas, const SandboxBody& body, const SandboxView& view) {
    std::vector<CanvasVertex> vertices;
    vertices.reserve(unit_quad.size());
    for (const Vec2 corner : unit_quad) {
        const Vec2 point = mix(body.picture_box.low, body.picture_box.high, corner);
        vertices.push_back({Vec2f{view.to_pixel(body.placed(point))}, Vec2f{corner}});
    }
    canvas.triangles(vertices, body.picture);
}

/// The pieces have hard edges, so that no seam shows, and a line round each ring smooths them.
void draw_body_shapes(Canvas& canvas, const SandboxBody& body, std::span<const ConvexPiece> pieces,
                      const SandboxView& view) {
    std::vector<CanvasVertex> vertices;
    for (const ConvexPiece& piece : pieces) {
        const std::vector<Vec2> corners = body_pixels(piece.corners, body, view);
        for (std::size_t i = 2; i < corners.size(); ++i) {
            for (const Vec2 corner : {corners[0], corners[i - 1], corners[i]}) {
                vertices.push_back({Vec2f{corner}, {}, body.color});
            }
        }
    }
    canvas.triangles(vertices);
    for (const Shape& shape : body.shapes) {
        for (const std::span<const Vec2> ring : rings_of(shape)) {
            canvas.stroke({body_pixels(ring, body, view), 1.5, true}, body.color);
        }
    }
}

void draw_sandbox_body(Canvas& canvas, const SandboxBody& body, std::span<const ConvexPiece> pieces,
                       const SandboxView& view) {
    if (body.picture) {
        draw_body_picture(canvas, body, view);
    } else if (!body.shapes.empty()) {
        draw_body_shapes(canvas, body, pieces, view);
    }
    for (const Rod& rod : body.rods) {
        canvas.stroke({body_pixels(rod.points, body, view), rod.width * view.zoom(), rod.closed,
                       rod.mitre_limit},
                      body.color);
    }
}

}  // namespace

Rod SandboxView::to_pixels(Rod rod) const {
    for (Vec2& point : rod.points) {
        point = to_pixel(point);
    }
    rod.width *= zoom();
    return rod;
}

SandboxView view_of(const SandboxScene& scene) {
    Box2 box;
    for (const SandboxBody& body : scene.bodies) {
        if (const Box2 bounds = bounds_of(body); !bounds.empty()) {
            box.add(bounds.low);
            box.add(bounds.high);
        }
    }
    if (box.empty()) {
        return {.height = 10.0 * scene.units_per_metre};
    }
    const double height = std::max(1.35 * box.size().y, 0.7 * box.size().x);
    return {.centre = {box.centre().x, box.high.y - 0.29 * height}, .height = height};
}

void draw_sandbox(Canvas& canvas, const Sandbox& sandbox, const SandboxView& view,
                  bool show_pieces) {
    draw_sandbox_sky(canvas, view.viewport);
    for (std::size_t i = 0; i < sandbox.scene().bodies.size(); ++i) {
        const SandboxBody& body = sandbox.scene().bodies[i];
        if (body.ball_radius > 0.0) {
            draw_sandbox_ball(canvas, view.to_pixel(body.position), body.ball_radius * view.zoom(),
                              body.angle);
        } else if (show_pieces) {
            draw_body_pieces(canvas, body, sandbox.pieces(i), view);
        } else {
            draw_sandbox_body(canvas, body, sandbox.pieces(i), view);
        }
    }
}

void draw_sandbox_ball(Canvas& canvas, Vec2 centre, double radius, double angle) {
    constexpr int dimples = 5;
    canvas.fill_disc(centre, radius, rgb(0x6F7F82));
    canvas.fill_disc(centre, radius - 1.0, Color{});
    for (int i = 0; i < dimples; ++i) {
        const Vec2 arm = turned({0.52 * radius, 0.0}, angle + 2.0 * pi * i / dimples);
        canvas.fill_disc(centre + arm, 0.14 * radius, rgb(0xC9D2D4));
    }
}

}  // namespace lipout
