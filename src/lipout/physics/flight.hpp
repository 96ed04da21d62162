#pragma once

#include <lipout/physics/aerodynamics.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/physics/lanes.hpp>

namespace lipout {

/// A ball in the air. Its axis of spin stays fixed in space. See lanes.hpp for `Real`.
template <typename Real>
struct Flight {
    Triple<Real> position;
    Triple<Real> velocity;
    Real spin_rate;
    Real time;
    Triple<Real> axis;  ///< Of unit length, or zero with no spin.
    Real start_height;  ///< Where the shot began, which the wind's profile is measured from.
};

[[nodiscard]] inline Flight<double> flight_of(const Ball& ball, double start_height) {
    const double rate = length(ball.spin);
    return {.position = triple_of(ball.position),
            .velocity = triple_of(ball.velocity),
            .spin_rate = rate,
            .time = ball.time,
            .axis = triple_of(rate > 0.0 ? ball.spin / rate : Vec3{}),
            .start_height = start_height};
}

[[nodiscard]] inline Ball ball_of(const Flight<double>& flight) {
    return {.position = vector_of(flight.position),
            .velocity = vector_of(flight.velocity),
            .spin = vector_of(flight.axis) * flight.spin_rate,
            .time = flight.time};
}

/// The flight `step` seconds on, with nothing in its way, by the classical Runge-Kutta method.
template <typename Real>
[[nodiscard]] Flight<Real> fly(const Aerodynamics& air, Flight<Real> flight, double step) {
    using Rates = Aerodynamics::Rates<Real>;
    const Real height = flight.position.y - flight.start_height;
    const auto rates_after = [&](const Real& time, const Real& climb, const Rates& slope) {
        return air.rates(height + climb * time, flight.velocity + slope.acceleration * time,
                         flight.axis, flight.spin_rate + slope.spin * time, flight.time + time);
    };
    const Real whole{step};
    const Real half{step / 2.0};
    const Real sixth{step / 6.0};
    const Real climb = flight.velocity.y;
    const Rates k1 = air.rates(height, flight.velocity, flight.axis, flight.spin_rate, flight.time);
    const Rates k2 = rates_after(half, climb, k1);
    const Rates k3 = rates_after(half, climb + k1.acceleration.y * half, k2);
    const Rates k4 = rates_after(whole, climb + k2.acceleration.y * half, k3);

    const Triple<Real> middle = k2.acceleration + k3.acceleration;
    const Triple<Real> early = k1.acceleration + middle;
    flight.position = flight.position + (flight.velocity + early * sixth) * whole;
    flight.velocity = flight.velocity + (early + middle + k4.acceleration) * sixth;
    flight.spin_rate = flight.spin_rate + (k1.spin + (k2.spin + k3.spin) * 2.0 + k4.spin) * sixth;
    flight.time = flight.time + whole;
    return flight;
}

}  // namespace lipout
