#pragma once

#include <lipout/physics/world.hpp>
#include <lipout/scene/figure/skeleton.hpp>
#include <lipout/view/frame.hpp>

#include <optional>

namespace lipout {

/// A net laid on the green between the ball and the cup. Beads run down its threads, the faster the
/// steeper, and the grass under it is washed with the colour of its height.
class SlopeGrid {
public:
    SlopeGrid(const World& world, Vec3 ball, Vec3 cup);

    /// Metres over or under the cup at which the wash is deepest.
    [[nodiscard]] double relief() const { return relief_; }

    /// What is behind the `golfer` is left out.
    void draw(Frame& frame, Vec2 viewport, double clock,
              const std::optional<Skeleton>& golfer) const;

private:
    Grid<std::optional<Vec3>> knots_;  ///< Empty off the green and its fringe.
    double relief_ = 0.0;
    Instance wash_;
};

/// A ring round a cup, and a pointer over it, so that it stands out from the aids.
void draw_cup_marker(Frame& frame, Vec2 viewport, Vec3 cup);

}  // namespace lipout
