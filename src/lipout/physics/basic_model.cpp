#include <lipout/physics/basic_model.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/bounce.hpp>
#include <lipout/physics/shot_recorder.hpp>
#include <lipout/physics/surroundings.hpp>

#include <algorithm>
#include <optional>

namespace lipout {
namespace {

constexpr double basic_restitution = 0.5;
constexpr double basic_retention = 0.99;

/// Gravity, and the force that the wind puts on a smooth sphere that stands still.
Vec3 basic_acceleration(const Air& air) {
    constexpr double drag_coefficient = 0.47;
    const double area = pi * ball_radius * ball_radius;
    const Vec3 force = air.wind * (0.5 * air.density * drag_coefficient * area * length(air.wind));
    return -up * gravity + force / ball_mass;
}

/// Moves the ball at its velocity for `step`, through as many contacts as it meets.
/// Returns the last of them.
std::optional<GroundPoint> move_and_reflect(Ball& ball, double step, Surroundings& surroundings,
                                            ShotRecorder& recorder, double chatter) {
    constexpr int most_contacts = 64;  // Any more, and it is jammed for the rest of the step.
    const double end_time = ball.time + step;
    std::optional<GroundPoint> touched;
    double left = step;
    for (int count = 0; count < most_contacts && !recorder.ended(); ++count) {
        const Ball before = ball;
        const double free = surroundings.free_time({ball.position, ball.velocity}, left);
        ball.position += ball.velocity * std::min(free, left);
        if (free > left) {
            break;
        }
        ball.time += free;
        left -= free;
        surroundings.arrive(ball.position);
        recorder.fly(before, ball);
        const auto rate = [&](const Contact& c) {
            return c.touches() ? dot(ball.velocity, c.normal) : 0.0;
        };
        const auto hit = std::ranges::min_element(surroundings.contacts(), {}, rate);
        if (hit == surroundings.contacts().end() || rate(*hit) >= 0.0) {
            continue;
        }
        recorder.touch(ball, *hit);
        if (recorder.ended()) {
            break;
        }
        if (-rate(*hit) > chatter) {
            recorder.bounce(ball, *hit, -rate(*hit));
        }
        const Vec3 reflected = reflect_by_quaternion(ball.velocity, hit->normal);
        const Vec3 normal_part = hit->normal * dot(reflected, hit->normal);
        ball.velocity =
            basic_restitution * normal_part + basic_retention * (reflected - normal_part);
        recorder.pass(ball);
        touched = GroundPoint{ball.position, hit->normal, hit->surface};
    }
    ball.time = end_time;
    return touched;
}

/// The model itself never stops: it ends up chattering on the ground, and creeping down any slope
/// at a steady speed. This calls that rest, if the ball gets nowhere or the ground could hold it.
class RestWatch {
public:
    RestWatch(const World& world, const Ball& ball, double step)
        : world_(world), mark_(ball), noise_(2e-4 + 2.0 * gravity * step * step) {}

    bool is_at_rest(const Ball& ball, const std::optional<GroundPoint>& touched, int bounces) {
        constexpr double interval = 0.25;
        if (!touched || ball.time - mark_.time < interval) {
            return false;
        }
        const Vec3 drift = (ball.position - mark_.position) * (interval / (ball.time - mark_.time));
        const bool steady = distance(drift, drift_) < noise_ / 4.0 && world_.holds_ball(*touched);
        const bool rests = bounces == bounces_ && (length(drift) < noise_ || steady);
        mark_ = ball;
        drift_ = drift;
        bounces_ = bounces;
        return rests;
    }

private:
    const World& world_;
    Ball mark_;
    double noise_;  ///< Metres that chatter alone can move the ball.
    Vec3 drift_{};  ///< Metres moved in the last interval.
    int bounces_ = 0;
};

}  // namespace

Outcome run_basic_model(const World& world, const Air& air, Ball ball, double step, Shot* shot) {
    Surroundings surroundings(world);
    surroundings.place(ball.position);
    ball.spin = {};
    ball.phase = Phase::flying;
    ShotRecorder recorder(world, ball, shot);
    RestWatch watch(world, ball, step);
    const Vec3 kick = basic_acceleration(air) * step;
    const double chatter = 3.0 * length(kick);
    while (!recorder.ended()) {
        ball.velocity += kick;
        const auto touched = move_and_reflect(ball, step, surroundings, recorder, chatter);
        if (recorder.ended()) {
            break;
        }
        recorder.fly(ball, ball);
        if (watch.is_at_rest(ball, touched, recorder.outcome().bounces)) {
            recorder.rest(ball);
        }
        recorder.check_time(ball);
    }
    return recorder.outcome();
}

}  // namespace lipout
