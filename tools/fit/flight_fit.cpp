#include <fit/fits.hpp>

#include <fit/published.hpp>
#include <lipout/core/least_squares.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/tables/comparison.hpp>
#include <lipout/physics/flight.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace lipout {
namespace {

struct Parameter {
    const char* name;
    double FlightModel::*member;
    double start;  ///< A round figure of the right size.
};

constexpr auto parameters = std::to_array<Parameter>({
    {"drag", &FlightModel::drag, 0.2},
    {"spin_drag", &FlightModel::spin_drag, 0.25},
    {"spin_drag_ratio", &FlightModel::spin_drag_ratio, 0.2},
    {"fast_drag", &FlightModel::fast_drag, 0.0},
    {"fast_spin_drag", &FlightModel::fast_spin_drag, 0.0},
    {"critical_reynolds", &FlightModel::critical_reynolds, 0.6},
    {"lift", &FlightModel::lift, 0.1},
    {"spin_lift", &FlightModel::spin_lift, 0.3},
    {"spin_lift_ratio", &FlightModel::spin_lift_ratio, 0.2},
    {"fast_lift", &FlightModel::fast_lift, 0.0},
    {"fast_spin_lift", &FlightModel::fast_spin_lift, 0.0},
});

FlightModel model_of(std::span<const double> values) {
    FlightModel model;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        model.*parameters[index].member = values[index];
    }
    return model;
}

/// The figures of a flight that ends at the height it started from. Unlike `simulate`, this takes
/// any model and leaves out the run.
ShotRow flight_by(const FlightModel& model, const Air& air, const Launch& launch) {
    constexpr double step = 0.25;
    const Aerodynamics aerodynamics(air, model);
    Flight<double> flight = flight_of(strike({}, launch), 0.0);
    double apex = 0.0;
    do {
        const Flight<double> next = fly(aerodynamics, flight, step);
        if (flight.velocity.y > 0.0 && next.velocity.y <= 0.0) {
            const double share = flight.velocity.y / (flight.velocity.y - next.velocity.y);
            apex = fly(aerodynamics, flight, share * step).position.y;
        }
        flight = next;
    } while (flight.position.y > 0.0);
    for (int refinement = 0; refinement < 2; ++refinement) {
        flight = fly(aerodynamics, flight, -flight.position.y / flight.velocity.y);
    }
    const Ball ball = ball_of(flight);
    return shot_row({}, launch,
                    {.landing = ball.position, .apex = apex, .landing_velocity = ball.velocity});
}

void add_misfits(const FlightModel& model, const ShotSet& set, std::vector<double>& misfits) {
    struct Measure {
        Field result;
        double like_a_yard;  ///< An error that counts as much as a yard of carry.
    };
    constexpr auto measures = std::to_array<Measure>({{Field::carry, unit::yard},
                                                      {Field::side, unit::yard},
                                                      {Field::apex, unit::yard},
                                                      {Field::landing, 3.0 * unit::degree}});
    const double weight = std::sqrt(set.weight / static_cast<double>(set.fitted.size()));
    for (const KnownShot& shot : set.fitted) {
        if (shot.stated.launch.elevation <= 0.0) {
            continue;
        }
        const ShotRow row = flight_by(model, shot.air, shot.stated.launch);
        for (const Measure& measure : measures) {
            if (const std::optional<double> stated = shot.stated.readings[measure.result]) {
                const double error = result_in(row, measure.result) - *stated;
                misfits.push_back(weight * robust_residual(error / measure.like_a_yard, 0.5));
            }
        }
    }
}

/// Shots in one air cannot tell speed from Reynolds number, but a drive in thin air can.
double altitude_misfit(const FlightModel& model) {
    constexpr double thousands_of_feet = 5.0;
    const Air thin = with_atmosphere({}, {.altitude = thousands_of_feet * 1000.0 * unit::foot});
    const double expected = flight_by(model, {}, published::tour_drive).carry *
                            (1.0 + thousands_of_feet * published::gain_per_1000_ft);
    return 0.3 * (flight_by(model, thin, published::tour_drive).carry - expected) / unit::yard;
}

}  // namespace

std::vector<Coefficient> fit_flight(std::span<const ShotSet> sets) {
    const auto misfits_of = [&](std::span<const double> values) {
        const FlightModel model = model_of(values);
        std::vector<double> misfits{altitude_misfit(model)};
        for (const ShotSet& set : sets) {
            add_misfits(model, set, misfits);
        }
        return misfits;
    };
    std::vector<double> start;
    start.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
        start.push_back(parameter.start);
    }
    const FlightModel model = model_of(least_squares(misfits_of, start, 1e-6));

    std::vector<Coefficient> coefficients;
    coefficients.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
        coefficients.push_back({parameter.name, model.*parameter.member,
                                fitted_flight_model().*parameter.member, 1e-4});
    }
    return coefficients;
}

}  // namespace lipout
