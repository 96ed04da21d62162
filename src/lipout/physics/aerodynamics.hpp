#pragma once

#include <lipout/core/units.hpp>
#include <lipout/physics/air.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/physics/lanes.hpp>

namespace lipout {

/// What the air does to a ball, with the constants of one `Air` worked out beforehand.
/// See lanes.hpp for what a `Real` is.
class Aerodynamics {
public:
    /// Rates of change of a ball in flight.
    template <typename Real>
    struct Rates {
        Triple<Real> acceleration;  ///< Gravity included.
        Real spin;                  ///< Of the spin rate, radians per second squared.
    };

    explicit Aerodynamics(const Air& air)
        : air_(air),
          force_scale_(0.5 * air.density * pi * ball_radius * ball_radius / ball_mass),
          reynolds_per_speed_(air.density * 2.0 * ball_radius / air.viscosity / 1e5),
          // Smits and Smith (1994).
          spin_decay_(2e-5 * (air.density / 1.225) / ball_radius) {}

    /// `height` is above the start of the shot, `axis` is of unit length or zero, and `time` is on
    /// the clock of `Ball::time`.
    template <typename Real>
    [[nodiscard]] Rates<Real> rates(const Real& height, const Triple<Real>& velocity,
                                    const Triple<Real>& axis, const Real& spin_rate,
                                    [[maybe_unused]] const Real& time) const {
        const Triple<Real> flow = air_.wind == Vec3{} ? velocity : velocity - wind_at(height);
        const Real speed_squared = dot(flow, flow) + 1e-12;
        const Real speed = square_root(speed_squared);
        const Real spin_ratio = spin_rate * ball_radius / speed;
        const Real reynolds = speed * reynolds_per_speed_;

        // Lift has its full size unless the ball flies within a few degrees of its own axis.
        const Triple<Real> side = cross(axis, flow);
        const Real side_length = square_root(dot(side, side) + speed_squared * 1e-3);
        const Real lift = lift_coefficient(spin_ratio, reynolds) * speed_squared / side_length;
        const Real drag = drag_coefficient(spin_ratio, reynolds) * speed;

        Triple<Real> acceleration = (side * lift - flow * drag) * Real{force_scale_};
        acceleration.y = acceleration.y - gravity;
        return {acceleration, spin_rate * speed * -spin_decay_};
    }

    /// `reynolds` is in units of 100,000. Fitted to launch-monitor shots.
    template <typename Real>
    [[nodiscard]] static Real drag_coefficient(const Real& spin_ratio, const Real& reynolds) {
        const Real ratio_squared = spin_ratio * spin_ratio;
        const Real spun = ratio_squared / (ratio_squared + 0.2636 * 0.2636);
        // The drag crisis: below this Reynolds number the dimples no longer trip the flow.
        const Real scaled = reynolds * (1.0 / 0.6257);
        const Real cubed = scaled * scaled * scaled;
        const Real laminar = 1.0 / (1.0 + (cubed * cubed) * (cubed * cubed));
        return 0.1952 + 0.2624 * spun + 0.30 * laminar * (1.0 - spun) +
               centred(reynolds) * (0.030 - 0.0251 * spun);
    }

    template <typename Real>
    [[nodiscard]] static Real lift_coefficient(const Real& spin_ratio, const Real& reynolds) {
        const Real power = square_root(spin_ratio * square_root(spin_ratio));
        return 1.139 * power / (1.0 + 1.385 * spin_ratio) * (1.0 + 0.0644 * centred(reynolds));
    }

    /// The logarithmic profile over grass, ln(z / z₀) / ln(10 m / z₀) with z₀ = 0.03 m. A ball
    /// below its start is over lower ground, so depth counts as height.
    template <typename Real>
    [[nodiscard]] Triple<Real> wind_at(const Real& height) const {
        if (air_.profile == WindProfile::uniform) {
            return triple_of<Real>(air_.wind);
        }
        // With y the eighth root of z / z₀, ln y is 3 (y² - 1) / (y² + 4 y + 1) to within 0.5%.
        const Real ratio_squared = (height * height + 0.25) * (1.0 / (0.03 * 0.03));
        const Real y2 = square_root(square_root(square_root(ratio_squared)));
        const Real share = 4.1368 * (y2 - 1.0) / (y2 + 4.0 * square_root(y2) + 1.0);
        return triple_of<Real>(air_.wind) * share;
    }

private:
    template <typename Real>
    [[nodiscard]] static Real centred(const Real& reynolds) {
        return lesser(greater(reynolds, Real{0.6}), Real{2.4}) - 1.5;
    }

    Air air_;
    double force_scale_;
    double reynolds_per_speed_;
    double spin_decay_;
};

}  // namespace lipout
