// Fits the ball's flight and bounce to part of the reference shots, checks that the code holds the
// result, and reports the code's errors on the other shots. docs/physics.md gives the method.

#include <fit/fits.hpp>
#include <lipout/formats/tables/comparison.hpp>
#include <lipout/physics/simulate.hpp>

#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <exception>
#include <span>
#include <vector>

namespace lipout {
namespace {

/// Whether all agree with the code.
bool print_coefficients(std::span<const Coefficient> coefficients) {
    bool agreed = true;
    for (const Coefficient& coefficient : coefficients) {
        const bool same =
            std::abs(coefficient.fitted - coefficient.in_code) <= coefficient.tolerance;
        fmt::print("{:20}{:10.5f}{:13.5f}{}\n", coefficient.name, coefficient.fitted,
                   coefficient.in_code, same ? "" : "  differs");
        agreed = agreed && same;
    }
    return agreed;
}

void print_held_out_errors(const ShotSet& set) {
    const World world;
    const Vec3 tee = ball_radius * up;
    std::vector<TableShot> stated;
    std::vector<ShotRow> rows;
    for (const KnownShot& shot : set.held_out) {
        const Launch& launch = shot.stated.launch;
        stated.push_back(shot.stated);
        rows.push_back(
            shot_row(tee, launch, simulate(world, shot.air, strike(tee, launch)).outcome));
    }
    fmt::print("\n{}: fitted to {}; errors on the other {}\n{}", set.name, set.fitted.size(),
               set.held_out.size(), comparison_text(compare(stated, rows), Units::imperial));
}

int fit_and_report(const char* folder) {
    const std::vector<ShotSet> sets = read_shot_sets(folder);
    fmt::print("{:20}{:>10}{:>13}\n", "", "Fitted", "In the code");
    const bool flight_agrees = print_coefficients(fit_flight(sets));
    const bool turf_agrees = print_coefficients(fit_turf(sets));
    for (const ShotSet& set : sets) {
        print_held_out_errors(set);
    }
    return flight_agrees && turf_agrees ? 0 : 1;
}

}  // namespace
}  // namespace lipout

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: lipout_fit FOLDER_OF_SHOT_TABLES\n", stderr);
        return 2;
    }
    try {
        return lipout::fit_and_report(argv[1]);
    } catch (const std::exception& problem) {
        std::fprintf(stderr, "lipout_fit: %s\n", problem.what());
        return 1;
    }
}
