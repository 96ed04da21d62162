#pragma once

#include <lipout/play/progress.hpp>

#include <optional>
#include <span>
#include <vector>

namespace lipout {

/// One ball of a drill on the range.
struct DrillBall {
    std::optional<double> metres;    ///< To its target, straight ahead.
    std::optional<Club> club;        ///< Where that is not the player's choice.
    std::optional<int> wedge_swing;  ///< In `wedge_swing_names`.

    bool operator==(const DrillBall&) const = default;
};

/// Three balls at each of 60, 70, 80, 90, 100, 120, 140, 160 and 180 yards, and three drives.
[[nodiscard]] std::vector<DrillBall> skills_test();

/// Three with each swing of each wedge that is not `left_out`.
[[nodiscard]] std::vector<DrillBall> wedge_drill(std::span<const Club> left_out);

inline constexpr double skills_green_radius = 12.0;  ///< Metres, as the next one is.
inline constexpr double skills_fairway_half_width = 16.0;

/// What a ball of the skills test gains on a scratch golfer if it stops at `finish`, right and
/// ahead of the tee. A target has a round green with rough about it. A drive is for a hole of 400
/// yards, and is lost at three times the fairway's width.
[[nodiscard]] double skills_gain(const DrillBall& ball, Vec2 finish);

}  // namespace lipout
