#pragma once

#include <lipout/career/fixture.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

// A season goes round by round, and the field plays each before the person does:
//     begin_season(career, seed);
//     enter_field(*career.season, round, play_field(*career.season, round, course));
//     enter_scores(career.season->rounds[round].own, card_of(played));

namespace lipout {

/// The place in `Season::rounds` of the first that the field or the person has yet to finish. None
/// once the season is over.
[[nodiscard]] std::optional<int> next_round(const Season& season);

[[nodiscard]] Fixture season_fixture(const Season& season, int round);

/// Every golfer who is left in the event plays the round, stroke by stroke. `course` is the
/// fixture's as it was baked. It takes about half a second of processor time, and gives the same
/// scores on any number of threads.
[[nodiscard]] SeasonRound play_field(const Season& season, int round, const BakedCourse& course);

/// Does nothing unless the season is waiting for just that round.
void enter_field(Season& season, int round, SeasonRound played);

/// The tier that a place at the end of a season leads to.
[[nodiscard]] int tier_after(int tier, int place);

/// The first season, or the one that follows a season that is over, which goes into the past ones.
/// It does nothing while a season is under way.
void begin_season(CareerRecord& career, std::uint64_t seed);

/// For a record that was read from `file`. Throws `Error` if play could not have led to it.
void check_career(const CareerRecord& career, std::string_view file);

}  // namespace lipout
