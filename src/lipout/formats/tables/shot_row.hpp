#pragma once

#include <lipout/core/units.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/physics/shot.hpp>

#include <string>
#include <string_view>

namespace lipout {

/// What the figures of a shot are measured against.
struct TargetLine {
    double heading = 0.0;  ///< Of the target, in radians right of -Z.
    Vec3 origin{};         ///< Added to a position in the world to give the user's coordinates.
};

/// A shot as a launch monitor reports it, in SI. Right of the target is positive.
struct ShotRow {
    Launch launch;  ///< Its heading is from the target line.
    Ending ending = Ending::rest;
    double carry = 0.0;  ///< From the start to the first landing, seen from above.
    double side = 0.0;   ///< The part of the carry that lies to the right.
    double apex = 0.0;
    double landing_angle = 0.0;  ///< Below the level.
    double hang_time = 0.0;
    double total = 0.0;  ///< From the start to the end, seen from above.
    double total_side = 0.0;
    Vec3 end{};  ///< In the user's coordinates.
    double end_time = 0.0;
    int bounces = 0;
    SurfaceId surface = SurfaceId::fairway;
};

/// The row of a ball that was hit from `start`. Like `outcome`, `start` and `launch` are the
/// world's, as `strike` took them.
[[nodiscard]] ShotRow shot_row(Vec3 start, const Launch& launch, const Outcome& outcome,
                               const TargetLine& line = {});

/// The five launch values: `ball_speed_mph`, `launch_deg`, `direction_deg` and so on.
[[nodiscard]] Json launch_json(const Launch& launch, Units units = Units::imperial);

/// The same names and values as a row of CSV has.
[[nodiscard]] Json row_json(const ShotRow& row, Units units = Units::imperial);

/// A few lines for people.
[[nodiscard]] std::string row_text(const ShotRow& row, Units units = Units::imperial);

// CSV. None of the three ends its line, so that the caller can add columns.
[[nodiscard]] std::string row_header(Units units);
void append_row(const ShotRow& row, Units units, std::string& csv);

/// Holds the place of a shot that could not be played: its only cell is the `outcome`.
void append_empty_row(std::string_view outcome, std::string& csv);

/// The whole path as CSV, in the user's coordinates. Each row is a state that `simulate` can read.
[[nodiscard]] std::string trace_csv(const Shot& shot, const TargetLine& line = {});

}  // namespace lipout
