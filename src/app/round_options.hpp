#pragma once

#include <app/command.hpp>
#include <lipout/play/golfer.hpp>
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

[[nodiscard]] Difficulty read_difficulty(const Arguments& arguments);

/// Whether strokes are to be received, if anyone has a handicap.
[[nodiscard]] bool asks_for_net(const Arguments& arguments);

/// An index such as `12.4` or `+2`, which `option` gave.
[[nodiscard]] double read_handicap(std::string_view option, std::string_view text);

/// From NAME[:HANDICAP[:TEES]], with commas between. The `course` is null if it is not yet known.
[[nodiscard]] std::vector<Player> players_named(std::string_view option, const std::string& list,
                                                const BakedCourse* course,
                                                const Profiles& profiles);

/// With no `--players`, the `usual` one plays.
[[nodiscard]] RoundSetup read_round_setup(const Arguments& arguments, const BakedCourse& course,
                                          const Profiles& profiles, Player usual);

/// On the first tee of a course that is `prepared` for it. A net round may have to wait for the
/// course to be rated.
[[nodiscard]] Round start_rated_round(const BakedCourse& course, RoundSetup setup);

/// A script's shots are those of a launch monitor.
[[nodiscard]] Golfer scripted_golfer(const Player& player, const Round& round,
                                     const BakedCourse& course, const Profiles& profiles);

/// As `stored_profiles`, but a file that cannot be understood gets a warning, and no more.
[[nodiscard]] Profiles profiles_for_round();

}  // namespace lipout
