#pragma once

#include <grounds/ground.hpp>
#include <lipout/physics/flight.hpp>
#include <lipout/physics/shot.hpp>

#include <memory>
#include <span>
#include <vector>

namespace lipout {

/// The ball's centre moves from `from` by `motion`. Single precision, so that all get the same.
struct SweepQuery {
    Vec3f from{};
    Vec3f motion{};
};

/// The fraction of a sweep that hits nothing.
inline constexpr float missed = 2.0F;

/// One engine, loaded with one ground.
class Engine {
public:
    virtual ~Engine() = default;

    /// The fraction of each motion at which the ball first touches the ground.
    virtual void sweep(std::span<const SweepQuery> queries, std::span<float> fractions) = 0;

    /// Plays each ball from the strike to rest. Peers give only the ending, its place and its time.
    virtual void play(std::span<const Ball> /*balls*/, std::span<Outcome> /*outcomes*/) {}
};

[[nodiscard]] std::unique_ptr<Engine> lipout_engine(const World& world);
[[nodiscard]] std::unique_ptr<Engine> jolt_engine(const TestGround& ground);
[[nodiscard]] std::unique_ptr<Engine> bullet_engine(const TestGround& ground);

/// Embree has no swept spheres and no dynamics. Its rays show how fast a query can be at all.
[[nodiscard]] std::unique_ptr<Engine> embree_engine(const TestGround& ground);

/// How a general engine is made to play golf: many balls in one world, which is its fastest way,
/// with Lipout's air as a force and rolling resistance as a torque.
namespace peer {

inline constexpr std::size_t balls_per_world = 128;
inline constexpr double step = 1.0 / 60.0;
inline constexpr float friction = 0.4F;

// These three stand in for the turf. They are set so that a peer's shots last no longer than
// Lipout's, which the benchmark shows as `seconds`.
inline constexpr float restitution = 0.2F;
inline constexpr double rolling = 1.2;
inline constexpr double rolling_drag = 1.0;

struct Load {
    Vec3 force{};
    Vec3 torque{};
};

/// Everything but gravity and contact that acts on the ball.
[[nodiscard]] inline Load load_on(const Ball& ball, bool grounded, const Aerodynamics& air) {
    constexpr double moment = ball_inertia * ball_mass * ball_radius * ball_radius;
    const Flight<double> flight = flight_of(ball, 0.0);
    const Vec3 axis = vector_of(flight.axis);
    if (grounded) {
        const double loss = 3.5 * (rolling / ball_radius + rolling_drag * flight.spin_rate);
        return {.torque = -axis * (moment * std::min(loss, 3.5 * flight.spin_rate / step))};
    }
    const auto rates = air.rates(0.0, flight.velocity, flight.axis, flight.spin_rate, 0.0);
    return {(vector_of(rates.acceleration) + up * gravity) * ball_mass,
            axis * (moment * rates.spin)};
}

/// Runs `balls` through the bodies of `world`, which has `put(body, ball)`, `remove(body)`,
/// `get(body)`, `is_grounded(body)`, `push(body, load)` and `advance()`.
template <typename PeerWorld>
void play(PeerWorld& world, std::span<const Ball> balls, std::span<Outcome> outcomes) {
    constexpr double rest_speed = 0.05;
    constexpr double longest_shot = 60.0;
    constexpr double lost_height = -20.0;
    const Aerodynamics air(Air{});
    std::vector<Outcome*> playing(std::min(balls_per_world, balls.size()));
    std::size_t started = 0;
    const auto start = [&](std::size_t body) {
        playing[body] = &(outcomes[started] = {});
        world.put(body, balls[started++]);
    };
    for (std::size_t body = 0; body < playing.size(); ++body) {
        start(body);
    }
    for (std::size_t ended = 0; ended < balls.size();) {
        world.advance();
        for (std::size_t body = 0; body < playing.size(); ++body) {
            Outcome* outcome = playing[body];
            if (outcome == nullptr) {
                continue;
            }
            const Ball ball = world.get(body);
            const bool grounded = world.is_grounded(body);
            const bool rests = grounded && length(ball.velocity) < rest_speed;
            outcome->finish_time += step;
            if (!rests && ball.position.y > lost_height && outcome->finish_time < longest_shot) {
                world.push(body, load_on(ball, grounded, air));
                continue;
            }
            const bool lost = ball.position.y <= lost_height;
            outcome->ending = rests ? Ending::rest : (lost ? Ending::out : Ending::timeout);
            outcome->finish = ball.position;
            ++ended;
            playing[body] = nullptr;
            started < balls.size() ? start(body) : world.remove(body);
        }
    }
}

}  // namespace peer
}  // namespace lipout
