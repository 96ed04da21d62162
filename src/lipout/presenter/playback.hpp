#pragma once

#include <lipout/physics/shot.hpp>
#include <lipout/play/clubs.hpp>
#include <lipout/shell/request.hpp>

#include <vector>

namespace lipout {

/// Shows a finished `Shot` as time passes: where the ball is, how it has turned, what is heard.
class Playback {
public:
    explicit Playback(Shot shot, Quat orientation = {1.0, 0.0, 0.0, 0.0});

    /// Moves on by `seconds` of the shot's time, and returns the sounds of that stretch.
    Requests advance(double seconds);

    [[nodiscard]] const Shot& shot() const { return shot_; }
    [[nodiscard]] bool is_over() const { return time_ >= shot_.path.back().time; }
    [[nodiscard]] double seconds_since_strike() const { return time_ - shot_.path.front().time; }

    /// `share` runs from 0, before the last `advance`, to 1, after it.
    [[nodiscard]] Ball ball(double share = 1.0) const;
    [[nodiscard]] Quat orientation(double share = 1.0) const;
    [[nodiscard]] std::vector<Vec3> tracer(double share = 1.0) const;

private:
    Shot shot_;
    double time_;
    double previous_time_;
    Quat orientation_;
};

[[nodiscard]] PlaySound strike_sound(Club club, const Launch& launch);

/// The ball's positions from the strike until `until` on its clock, close enough to draw as a line.
[[nodiscard]] std::vector<Vec3> trace_of(const Shot& shot, double until);

}  // namespace lipout
