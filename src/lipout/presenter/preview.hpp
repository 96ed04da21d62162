#pragma once

#include <lipout/physics/air.hpp>
#include <lipout/play/bag.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <span>
#include <vector>

namespace lipout {

/// Where an aimed swing would send the ball, drawn over the course while the player aims.
struct Preview {
    std::vector<Vec3> line;  ///< The arc to the landing, or the way of a putt.
    std::vector<Vec3> ring;  ///< On the ground round the end of the line.
    std::vector<Vec3> run;   ///< Of a chip or a pitch, on from there.
    Vec3 end{};
};

/// The arc of a true hit through `air`. A putt runs straight for its level distance and turns at
/// the first wall, and a chip runs straight on, unless `shows_break`, when each takes its real way.
[[nodiscard]] Preview preview_of(const World& world, const Air& air, const Bag& bag,
                                 const Swing& swing, const Lie& lie, bool shows_break = false);

void draw_preview(Canvas& canvas, const Camera& camera, Vec2 viewport, const Preview& preview);

/// A line of the world as a rod on the canvas, `width` layout units wide.
void draw_world_line(Canvas& canvas, const Camera& camera, Vec2 viewport,
                     std::span<const Vec3> points, double width, Color color);

}  // namespace lipout
