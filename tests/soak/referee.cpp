#include "referee.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// A ball that is further than this into a solid is under it. Metres.
constexpr double greatest_depth = 1e-4;

/// Energy that would lift the ball by more than this is a gain. Metres.
constexpr double greatest_gain = 1e-5;

/// A cup's floor is less than this far under its centre, on any green. Metres.
constexpr double deepest_cup = 0.15;

/// Kinetic and potential energy, as a height.
double head_of(const Ball& ball) {
    const double rim_speed_squared = ball_radius * ball_radius * dot(ball.spin, ball.spin);
    return ball.position.y +
           (dot(ball.velocity, ball.velocity) + ball_inertia * rim_speed_squared) / (2.0 * gravity);
}

/// Whether `test(from, to)` holds for any of the `count` chords of the path between two states.
template <typename Test>
bool any_chord(const Ball& before, const Ball& after, int count, Test test) {
    Ball from = before;
    for (int i = 1; i < count; ++i) {
        const Ball to = between(before, after, std::lerp(before.time, after.time, 1.0 * i / count));
        if (test(from, to)) {
            return true;
        }
        from = to;
    }
    return test(from, after);
}

}  // namespace

std::vector<Corners> corners_of(const TestGround& ground) {
    std::vector<Corners> triangles;
    triangles.reserve(ground.triangle_count());
    for (std::size_t i = 0; i < ground.triangle_count(); ++i) {
        triangles.push_back({ground.corner(i, 0), ground.corner(i, 1), ground.corner(i, 2)});
    }
    return triangles;
}

Referee::Referee(const World& world, const std::vector<Corners>& fixed,
                 const std::vector<std::vector<Corners>>& moving)
    : fixed_(fixed), cups_(world.cups().begin(), world.cups().end()) {
    for (std::size_t i = 0; i < moving.size(); ++i) {
        const Mover& mover = world.movers()[i];
        const double room = 2.0 * ball_radius;
        movers_.push_back({Sheet(moving[i]),
                           mover.movement(),
                           {mover.range().low - room, mover.range().high + room}});
    }
}

Referee Referee::on_grass() && {
    most_seconds_ = 60.0;
    return std::move(*this);
}

std::optional<Foul> Referee::judge(const Shot& shot) const {
    double least_head = head_of(shot.path.front());
    for (std::size_t i = 1; i < shot.path.size(); ++i) {
        const Ball& before = shot.path[i - 1];
        const Ball& ball = shot.path[i];
        const bool moved = ball.position != before.position;
        if (moved && (is_sunk(ball.position) || goes_through_ground(before, ball))) {
            return Foul{Fault::under_ground, ball};
        }
        const Box3 box{min(before.position, ball.position), max(before.position, ball.position)};
        for (const MovingSheet& mover : movers_) {
            if (all(lessThan(box.low, mover.range.high)) &&
                all(lessThan(mover.range.low, box.high))) {
                least_head = head_of(ball);  // A mover may do work on it.
                if (goes_through(mover, before, ball)) {
                    return Foul{Fault::through_mover, ball};
                }
            }
        }
        least_head = std::min(least_head, head_of(ball));
        if (!(head_of(ball) <= least_head + greatest_gain)) {
            return Foul{Fault::gained_energy, ball};
        }
    }
    if (shot.outcome.ending == Ending::timeout) {
        return Foul{Fault::timeout, shot.path.back()};
    }
    if (shot.outcome.finish_time > most_seconds_) {
        return Foul{Fault::long_run, shot.path.back()};
    }
    return std::nullopt;
}

bool Referee::is_in_cup(Vec3 point) const {
    return std::ranges::any_of(cups_, [&](const Cup& cup) {
        return distance(plan(point), plan(cup.centre)) < cup_radius &&
               std::abs(point.y - cup.centre.y) < deepest_cup;
    });
}

bool Referee::is_sunk(Vec3 centre) const {
    const bool under_cup = std::ranges::any_of(cups_, [&](const Cup& cup) {
        const Vec3 offset = centre - cup.centre;
        return offset.y < -deepest_cup && offset.y > -1.0 && length(plan(offset)) < cup_radius;
    });
    const auto point = fixed_.nearest(centre, ball_radius - greatest_depth);
    return under_cup || (point && !is_in_cup(*point));
}

bool Referee::goes_through_ground(const Ball& before, const Ball& after) const {
    // Enough chords that none strays from the path by more than a quarter of the ball's radius.
    const double sag = distance(before.velocity, after.velocity) * (after.time - before.time) / 8.0;
    const int count = 1 + static_cast<int>(std::sqrt(sag / (ball_radius / 4.0)));
    return any_chord(before, after, count, [&](const Ball& from, const Ball& to) {
        const auto point = fixed_.crossing(from.position, to.position);
        return point && !is_in_cup(*point);
    });
}

bool Referee::goes_through(const MovingSheet& mover, const Ball& before, const Ball& after) {
    constexpr double chords_per_second = 100.0;
    const auto as_built = [&](const Ball& ball) {
        return Vec3{inverse(pose_at(mover.movement, ball.time)) * Vec4{ball.position, 1.0}};
    };
    const int count = 1 + static_cast<int>((after.time - before.time) * chords_per_second);
    return any_chord(before, after, count, [&](const Ball& from, const Ball& to) {
        return mover.sheet.crossing(as_built(from), as_built(to)).has_value();
    });
}

}  // namespace lipout
