#pragma once

#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/formats/tables/shot_table.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

inline constexpr double most_scale = 3.0;  ///< Of drag or of lift.

/// As in `Air`.
struct BallScales {
    double drag = 1.0;
    double lift = 1.0;
};

/// Plays each shot with that ball, and gives its row.
using ShotPlayer = std::function<std::vector<ShotRow>(std::span<const TableShot>, BallScales)>;

struct Calibration {
    BallScales ball;
    // Mean errors of the carry, or else of the total, in metres.
    double error_before = 0.0;
    double error_after = 0.0;
    std::size_t shots = 0;            ///< That it was fitted to.
    std::vector<std::string> doubts;  ///< A line each.
};

/// The ball that best explains a launch monitor's own distances. Throws `Error` if the table has
/// none, or if a wrong unit explains them as well.
[[nodiscard]] Calibration calibrate_ball(const WholeTable& table, BallScales start,
                                         const ShotPlayer& play);

}  // namespace lipout
