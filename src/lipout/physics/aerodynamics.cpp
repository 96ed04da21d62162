#include <lipout/physics/aerodynamics.hpp>

#include <lipout/core/units.hpp>

namespace lipout {

FlightModel fitted_flight_model() {
    return {
        .drag = 0.1823,
        .spin_drag = 0.2459,
        .spin_drag_ratio = 0.2135,
        .fast_drag = -0.0427,
        .fast_spin_drag = 0.1428,
        .critical_reynolds = 0.5506,
        .lift = 0.0991,
        .spin_lift = 0.3124,
        .spin_lift_ratio = 0.1794,
        .fast_lift = -0.1582,
        .fast_spin_lift = 0.3099,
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
