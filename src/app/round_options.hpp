#pragma once

#include <app/command.hpp>

#include <lipout/play/round.hpp>

#include <vector>

namespace lipout {

/// `--players`, `--format` and the rest, for every command that sets up a round.
[[nodiscard]] std::vector<Option> round_options();

/// On the first tee of `course`, with what the options change in `setup`. Throws `UsageError` or
/// `Error`.
[[nodiscard]] Round read_round(const Arguments& arguments, const BakedCourse& course,
                               RoundSetup setup);

}  // namespace lipout
