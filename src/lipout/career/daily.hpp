#pragma once

#include <lipout/career/fixture.hpp>
#include <lipout/text/dates.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// "Sun 31 May".
[[nodiscard]] std::string day_text(int day);

/// It depends on nothing but the day. Wednesday has six holes of mini-golf, Sunday all nine of
/// `links`, and any other day four of those.
[[nodiscard]] Fixture daily_fixture(int day);

/// The score to par to match or beat: -1 in a light wind, +1 in a strong one, and otherwise par.
[[nodiscard]] int daily_target(const Fixture& fixture);

/// Null if that day's round has not been begun.
[[nodiscard]] const ContestCard* daily_card(const CareerRecord& career, std::string_view date);

/// As `enter_scores`, on that day's card.
void enter_daily(CareerRecord& career, const std::string& date, const ContestCard& played);

/// Days in a row whose rounds were finished.
struct Streak {
    int present = 0;  ///< Up to today, or to yesterday while today's round is still to be finished.
    int longest = 0;
};

[[nodiscard]] Streak streak_of(const CareerRecord& career, int today);

}  // namespace lipout
