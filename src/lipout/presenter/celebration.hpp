#pragma once

#include <lipout/presenter/hud.hpp>
#include <lipout/scene/figure/pose.hpp>
#include <lipout/shell/request.hpp>

#include <vector>

namespace lipout {

/// How a stroke is greeted as its ball stops.
struct Celebration {
    int size = 0;  ///< 0 for none, 1 for a par or a great shot, 2 a birdie, 3 an eagle, 4 an ace.
    Reaction reaction = Reaction::none;
    std::vector<PlaySound> sounds;
};

/// For the last stroke of a `hole`, which made that `shot`.
[[nodiscard]] Celebration celebration_of(const HolePlay& hole, const Shot& shot, CourseKind kind);

/// The confetti and the fireworks of a celebration of that `size`, some `seconds` after it began.
void draw_celebration(Canvas& canvas, Vec2 viewport, int size, double seconds);

}  // namespace lipout
