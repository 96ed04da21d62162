#pragma once

#include <app/conditions.hpp>
#include <lipout/formats/tables/shot_table.hpp>

#include <span>
#include <string>
#include <vector>

// What `simulate`, `compare` and `calibrate` share.

namespace lipout {

/// The table to read, a command's own `options`, and those of reading tables and of conditions.
[[nodiscard]] std::vector<Option> with_table_options(std::vector<Option> options);

[[nodiscard]] UnitHints read_unit_hints(const Arguments& arguments, const Conditions& conditions);

/// A row for each of `shots`, on this thread. That of a shot that cannot be played is blank.
[[nodiscard]] std::vector<ShotRow> play_shots(std::span<const TableShot> shots,
                                              const Conditions& conditions);

/// The same on `threads` threads, showing progress.
[[nodiscard]] std::vector<ShotRow> play_table(std::span<const TableShot> shots,
                                              const Conditions& conditions, int threads);

/// The shots of FILE that can be played and state a result. Reports what was assumed and each row
/// that is left out. Throws `Error` if there is none.
[[nodiscard]] WholeTable read_measured_shots(const Arguments& arguments,
                                             const Conditions& conditions);

}  // namespace lipout
