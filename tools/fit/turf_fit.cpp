#include <fit/fits.hpp>

#include <fit/published.hpp>
#include <lipout/core/least_squares.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>

#include <fmt/core.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace lipout {
namespace {

constexpr double ploughing_size = 0.002;  // Its parameter is in this unit, to be near 1.

/// Level ground of one surface, with its ploughing and then perhaps its softness replaced.
World trial_ground(SurfaceId id, std::span<const double> values, const Turf& turf) {
    const World world = World(id).with_turf(turf);
    Surface surface = world.surface(id);
    surface.ploughing = std::abs(values[0]) * ploughing_size / turf.firmness;
    if (values.size() > 1) {
        surface.softness = values[1] / turf.firmness;
    }
    return world.with_surface(id, surface);
}

/// Yards; a ball that spins back has a negative run.
double run_of(const World& world, const Air& air, const Launch& launch) {
    const Outcome outcome = simulate(world, air, strike(ball_radius * up, launch)).outcome;
    return std::copysign(length(plan(outcome.finish)), -outcome.finish.z) / unit::yard -
           length(plan(outcome.landing)) / unit::yard;
}

/// Against the run and not the total, so that the turf makes up for no error of the flight.
std::vector<double> fairway_misfits(const World& world, std::span<const ShotSet> sets) {
    std::vector<double> misfits;
    for (const ShotSet& set : sets) {
        const double weight = std::sqrt(set.weight / static_cast<double>(set.fitted.size()));
        for (const KnownShot& shot : set.fitted) {
            const std::optional<double> total = shot.stated.readings[Field::total];
            const std::optional<double> carry = shot.stated.readings[Field::carry];
            if (total && carry) {
                const double error =
                    run_of(world, shot.air, shot.stated.launch) - (*total - *carry) / unit::yard;
                misfits.push_back(weight * robust_residual(error, 1.0));
            }
        }
    }
    return misfits;
}

std::vector<double> green_misfits(const World& world) {
    std::vector<double> misfits;
    for (const double speed : {20.0, 23.0, 26.0}) {
        for (const double angle : {35.0, 42.5, 50.0}) {
            for (const double spin : {3000.0, 6000.0, 9000.0}) {
                const Launch landing{speed, -angle * unit::degree, 0.0, spin * unit::rpm};
                const double stated = published::firm_green_run_ft(angle, spin) * unit::foot;
                misfits.push_back(run_of(world, {}, landing) - stated / unit::yard);
            }
        }
    }
    return misfits;
}

std::vector<double> rough_misfits(const World& world) {
    return {run_of(world, {}, published::tour_drive) + published::rough_loss_yd -
            run_of(World(SurfaceId::fairway), {}, published::tour_drive)};
}

}  // namespace

std::vector<Coefficient> fit_turf(std::span<const ShotSet> sets) {
    std::vector<Coefficient> coefficients;
    const auto fit = [&](SurfaceId id, const Turf& turf, std::size_t count, const auto& misfits) {
        // A bounce more or less makes the run slightly uneven, so slopes need a wide step.
        const std::vector<double> values = least_squares(
            [&](std::span<const double> tried) { return misfits(trial_ground(id, tried, turf)); },
            std::vector<double>(count, 1.0), 0.005);
        const Surface in_code = World(id).surface(id);
        coefficients.push_back({fmt::format("{} ploughing", name_of(id)),
                                std::abs(values[0]) * ploughing_size, in_code.ploughing, 1e-4});
        if (count > 1) {
            coefficients.push_back(
                {fmt::format("{} softness", name_of(id)), values[1], in_code.softness, 0.02});
        }
    };
    fit(SurfaceId::fairway, {}, 2,
        [&](const World& world) { return fairway_misfits(world, sets); });
    fit(SurfaceId::green, {.firmness = published::firm}, 1, green_misfits);
    fit(SurfaceId::rough, {}, 1, rough_misfits);
    return coefficients;
}

}  // namespace lipout
