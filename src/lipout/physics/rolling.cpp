#include <lipout/physics/rolling.hpp>

#include <cmath>

namespace lipout {
namespace {

constexpr double roll_share = 1.0 / (1.0 + ball_inertia);  // 5/7
constexpr double slip_share = 1.0 - roll_share;            // 2/7

/// Radians per second squared by which the ground slows spin about its normal. Chosen by feel.
constexpr double twist_friction = 150.0;

/// The share of its speed that a racing ball loses to each metre of grass. Chosen by feel.
constexpr double grass_brushing = 0.025;

/// Adds the resistance of a contact that bears `load` times the ball's weight.
void bear(Footing& footing, const Contact& contact, double load) {
    footing.friction += contact.material->friction * load * gravity;
    footing.rolling += contact.material->rolling * load;
    footing.rolling_drag += contact.material->rolling_drag * load;
    footing.settling.resistance += contact.material->settling.resistance * load;
    footing.settling.speed = std::max(footing.settling.speed, contact.material->settling.speed);
    if (contact.material->softness > 0.0) {
        footing.brushing += grass_brushing * load;
    }
}

}  // namespace

bool stays_on_slope(Vec3 normal, const Surface& surface) {
    return Glide({}, footing_on({.normal = normal, .material = &surface}), 0.1).phase() ==
           Phase::resting;
}

Footing footing_on(const Contact& contact) {
    Footing footing{.normal = contact.normal};
    bear(footing, contact, std::max(contact.normal.y, 0.0));
    return footing;
}

Footing footing_between(const Contact& first, const Contact& second) {
    const Vec3 line = cross(first.normal, second.normal);
    const double sine_squared = dot(line, line);
    double first_load = cross(second.normal, line).y / sine_squared;
    double second_load = cross(line, first.normal).y / sine_squared;
    if (first_load <= 0.0 || second_load <= 0.0) {
        // One of them only steers a ball that spin or speed presses against it.
        const bool on_first = second_load <= 0.0;
        Footing footing = footing_on(on_first ? first : second);
        footing.line = line / std::sqrt(sine_squared);
        return footing;
    }
    Footing footing{.normal = normalize(first.normal * first_load + second.normal * second_load),
                    .line = line / std::sqrt(sine_squared)};
    bear(footing, first, first_load);
    bear(footing, second, second_load);
    return footing;
}

Footing under_way(Footing footing, Vec3 velocity, Vec3 push) {
    const double weight = gravity * footing.normal.y;
    if (const double lift = dot(push, footing.normal); lift > 0.0) {
        const double load = lift < weight ? 1.0 - lift / weight : 0.0;
        footing.friction *= load;
        footing.rolling *= load;
        footing.rolling_drag *= load;
        footing.settling.resistance *= load;
        footing.brushing *= load;
    }
    footing.pull +=
        push - velocity * (footing.brushing * length(velocity) * racing_share(velocity));
    return footing;
}

inline Glide::Drift::Drift(const Vec3& start, const Vec3& pull, double friction, double drag,
                           Settling settling, double step)
    : horizon(step) {
    // Both limits shrink with the step, so that the path converges as a whole.
    const double least_speed = 0.1 * step;
    const double greatest_turn = 2.5 * step;

    const double speed_squared = dot(start, start);
    const bool moves = speed_squared >= least_speed * least_speed;
    double easing = 0.0;  // How the friction falls with the square of the speed.
    if (settling.resistance > 0.0) {
        const double half_squared = settling.speed * settling.speed;
        const double sunk = moves ? half_squared / (half_squared + speed_squared) : 1.0;
        friction += settling.resistance * sunk;
        easing = settling.resistance * sunk * sunk * (1.0 / half_squared);
    }
    if (!moves && dot(pull, pull) <= friction * friction) {
        stuck = true;
        return;
    }
    const double per_speed = 1.0 / std::sqrt(moves ? speed_squared : dot(pull, pull));
    const Vec3 direction = (moves ? start : pull) * per_speed;
    velocity = moves ? start : direction * std::max(dot(start, direction), 0.0);
    acceleration = pull - direction * friction - velocity * drag;
    jerk = direction * (2.0 * easing * dot(velocity, acceleration)) - drag * acceleration;

    // As shares of the speed per second: how fast it is lost, and how fast the direction changes.
    double rate = drag / greatest_turn;
    if (moves) {
        const Vec3 turning = (pull - direction * dot(pull, direction)) * per_speed;
        rate = std::max(rate, -dot(acceleration, direction) * per_speed);
        if (const double turn_squared = dot(turning, turning); turn_squared > 1e-18) {
            jerk -= turning * friction;
            rate = std::max(rate, friction * per_speed);
            if (turn_squared * step * step > greatest_turn * greatest_turn) {
                rate = std::max(rate, std::sqrt(turn_squared) / greatest_turn);
            }
        }
    }
    if (rate * step > 1.0) {
        horizon = 1.0 / rate;
    }
}

inline Glide::Glide(const Ball& ball, const Footing& footing, double step, const Vec3& slip,
                    const Vec3& pull)
    : start_(ball.position),
      start_time_(ball.time),
      normal_(footing.normal),
      twist_(dot(ball.spin, footing.normal)),
      roll_(footing.along(ball.velocity) - slip * slip_share, pull * roll_share, footing.rolling,
            footing.rolling_drag, footing.settling, step),
      slip_(slip, pull, footing.friction * (1.0 / slip_share), 0.0, {}, step) {}

Glide::Glide(const Ball& ball, const Footing& footing, double step)
    : Glide(ball, footing, step,
            footing.along(ball.velocity - cross(ball.spin, footing.normal) * ball_radius),
            footing.along(footing.pull)) {}

Phase Glide::phase() const {
    if (!slip_.stuck) {
        return Phase::sliding;
    }
    return roll_.stuck ? Phase::resting : Phase::rolling;
}

Arc Glide::arc(double duration) const {
    const Vec3 jerk = roll_.jerk + slip_.jerk * slip_share;
    return {.start = start_,
            .velocity = roll_.velocity + slip_.velocity * slip_share,
            .acceleration =
                roll_.acceleration + slip_.acceleration * slip_share + jerk * (duration / 3.0)};
}

Ball Glide::after(const Arc& path, double time) const {
    const Vec3 slip = slip_.at(time);
    const Vec3 velocity = roll_.at(time) + slip * slip_share;
    const double twist =
        std::copysign(std::max(std::abs(twist_) - twist_friction * time, 0.0), twist_);
    return {.position = path.at(time),
            .velocity = velocity,
            .spin = cross(normal_, velocity - slip) * (1.0 / ball_radius) + normal_ * twist,
            .time = start_time_ + time,
            .phase = phase()};
}

}  // namespace lipout
