#pragma once

#include <lipout/core/surface_id.hpp>
#include <lipout/physics/ball.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace lipout {

enum class Ending : std::uint8_t { rest, holed, water, out, timeout };

[[nodiscard]] std::string_view name_of(Ending ending);

/// What a shot came to. Positions are of the ball's centre and times run from the strike.
struct Outcome {
    Ending ending = Ending::rest;
    Vec3 landing{};  ///< The first touch after the strike; the finish if there was none.
    Vec3 finish{};
    SurfaceId surface = SurfaceId::fairway;  ///< The last one touched.
    double apex = 0.0;                       ///< Greatest height above the start, metres.
    Vec3 landing_velocity{};                 ///< Just before the first touch.
    double landing_time = 0.0;
    double finish_time = 0.0;
    int bounces = 0;

    bool operator==(const Outcome&) const = default;
};

/// What kind of thing a ball touches. The rim of a cup is `ground`; its wall and floor are `cup`.
enum class Solid : std::uint8_t { ground, cup, flagstick, trunk, foliage, mover };

struct Impact {
    double time = 0.0;  ///< On the same clock as `Ball::time`.
    Vec3 position{};
    Vec3 normal{};
    double speed = 0.0;  ///< Along the normal, metres per second.
    SurfaceId surface = SurfaceId::fairway;
    Solid solid = Solid::ground;
};

struct Shot {
    /// In order of time, from the strike to the finish. An impact has a state on each side of it,
    /// both at the same time. States may be a tenth of a second apart: draw with `ball_at`.
    std::vector<Ball> path;
    std::vector<Impact> impacts;
    Outcome outcome;
};

/// The ball at `time` on the cubic that joins two states of one motion, the second of them later.
[[nodiscard]] Ball between(const Ball& before, const Ball& after, double time);

/// The ball at any `time` on the clock of `Ball::time`; before the start or past the end, that end.
[[nodiscard]] Ball ball_at(const Shot& shot, double time);

}  // namespace lipout
