#pragma once

#include <app/command.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/play/round.hpp>

#include <string_view>
#include <vector>

namespace lipout {

/// `--players`, `--format` and the rest, for every command that sets up a round.
[[nodiscard]] std::vector<Option> round_options();

/// Those of them that give the `PlayingConditions`.
[[nodiscard]] std::vector<Option> playing_condition_options();

// These throw `UsageError` or `Error`.

[[nodiscard]] PlayingConditions read_playing_conditions(const Arguments& arguments);

/// An index such as `12.4` or `+2`, which `option` gave.
[[nodiscard]] double read_handicap(std::string_view option, std::string_view text);

/// With no `--players`, the `usual` one plays.
[[nodiscard]] RoundSetup read_round_setup(const Arguments& arguments, const BakedCourse& course,
                                          const Profiles& profiles, Player usual);

/// On the first tee of a course that is `prepared` for it. A net round may have to wait for the
/// course to be rated.
[[nodiscard]] Round start_rated_round(const BakedCourse& course, RoundSetup setup);

/// As `stored_profiles`, but a file that cannot be understood gets a warning, and no more.
[[nodiscard]] Profiles profiles_for_round();

}  // namespace lipout
