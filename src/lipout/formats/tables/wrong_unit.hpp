#pragma once

#include <lipout/formats/tables/calibration.hpp>

#include <span>

namespace lipout {

/// Throws `Error` if the `given` ball, with another unit for the file's speeds, distances or
/// heights, explains its results as well as the `fitted` one does. Scales of drag and lift would
/// then be no property of the ball.
void refuse_if_wrong_unit(const TableLayout& layout, std::span<const TableShot> shots,
                          BallScales given, BallScales fitted, const ShotPlayer& play);

}  // namespace lipout
