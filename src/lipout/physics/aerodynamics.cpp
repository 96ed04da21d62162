#include <lipout/physics/aerodynamics.hpp>

#include <lipout/core/units.hpp>

namespace lipout {

FlightModel fitted_flight_model() {
    return {
        .drag = 0.18409,
        .spin_drag = 0.24851,
        .spin_drag_ratio = 0.21765,
        .fast_drag = -0.03844,
        .fast_spin_drag = 0.14341,
        .critical_reynolds = 0.55450,
        .lift = 0.10354,
        .spin_lift = 0.30499,
        .spin_lift_ratio = 0.18153,
        .fast_lift = -0.15008,
        .fast_spin_lift = 0.25651,
    };
}

Aerodynamics::Aerodynamics(const Air& air, const FlightModel& model) : model_(model), wind_(air) {
    constexpr double standard_density = 1.225;
    const double force_scale = 0.5 * air.density * pi * ball_radius * ball_radius / ball_mass;
    const double reynolds_scale = air.density * 2.0 * ball_radius / air.viscosity / 1e5;
    drag_scale_ = force_scale * air.drag_scale;
    lift_scale_ = force_scale * air.lift_scale;
    reynolds_squared_scale_ = reynolds_scale * reynolds_scale;
    spin_decay_ = FlightModel::spin_decay * (air.density / standard_density) / ball_radius;
}

}  // namespace lipout
