#pragma once

#include <lipout/physics/world.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <optional>

namespace lipout {

/// A net laid on the green between the ball and the cup. Beads run down its threads, the faster the
/// steeper, so the break is read from motion rather than colour.
class SlopeGrid {
public:
    SlopeGrid() = default;
    SlopeGrid(const World& world, Vec3 ball, Vec3 cup);

    void draw(Canvas& canvas, const Camera& camera, Vec2 viewport, double clock) const;

private:
    Grid<std::optional<Vec3>> knots_;  ///< Empty off the green and its fringe.
};

}  // namespace lipout
