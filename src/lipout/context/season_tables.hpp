#pragma once

#include <lipout/career/fixture.hpp>
#include <lipout/career/leaderboard.hpp>
#include <lipout/context/contest.hpp>
#include <lipout/context/score_table.hpp>
#include <lipout/play/profile.hpp>

#include <string>

// A season in words. Each `profile` must have one.

namespace lipout {

/// "1st", "tied 12th".
[[nodiscard]] std::string placing_words(const Placing& placing);

/// "Links, holes 1 to 5".
[[nodiscard]] std::string fixture_text(const Fixture& fixture);

/// Before the first hole, it lists the field.
[[nodiscard]] ScoreTable event_table(const Profile& profile, int event, const Leaderboard& board);

/// The leaders and the person, for the HUD.
[[nodiscard]] Board event_board(const Profile& profile, int event, const Leaderboard& board);

/// Of a `board` that is final.
[[nodiscard]] ContestResult event_result(const Profile& profile, int event,
                                         const Leaderboard& board);

/// Of a season that is over.
[[nodiscard]] ContestResult season_result(const Profile& profile);

[[nodiscard]] ScoreTable standings_table(const Profile& profile);
[[nodiscard]] ScoreTable past_seasons_table(const Profile& profile);

/// What is at stake, or once it is over, what came of it.
[[nodiscard]] std::string season_summary(const Profile& profile);

}  // namespace lipout
