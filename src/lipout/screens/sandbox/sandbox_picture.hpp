#pragma once

#include <lipout/sandbox/sandbox.hpp>
#include <lipout/view/canvas.hpp>

namespace lipout {

/// Which part of a scene fills the window.
struct SandboxView {
    Vec2 centre{};
    double height = 720.0;  ///< In the scene's units.
    Vec2 viewport{1280.0, 720.0};

    [[nodiscard]] double zoom() const { return viewport.y / height; }  ///< Pixels to a unit.
    [[nodiscard]] Vec2 to_pixel(Vec2 point) const {
        return viewport / 2.0 + (point - centre) * zoom();
    }
    [[nodiscard]] Vec2 to_scene(Vec2 pixel) const {
        return centre + (pixel - viewport / 2.0) / zoom();
    }
    [[nodiscard]] Rod to_pixels(Rod rod) const;
};

/// All of a scene, with room over it to draw in and under it for the tools.
[[nodiscard]] SandboxView view_of(const SandboxScene& scene);

void draw_sandbox(Canvas& canvas, const Sandbox& sandbox, const SandboxView& view,
                  bool show_pieces);

void draw_sandbox_ball(Canvas& canvas, Vec2 centre, double radius, double angle);

}  // namespace lipout
