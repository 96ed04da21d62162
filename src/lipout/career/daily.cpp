#include <lipout/career/daily.hpp>

#include <lipout/core/rng.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <set>
#include <vector>

namespace lipout {
namespace {

std::chrono::sys_days calendar_day(int day) {
    return std::chrono::sys_days(std::chrono::days(day));
}

/// `count` of the indices below `holes`, each as likely, in order (Knuth's selection sampling).
std::vector<int> some_holes(Rng& rng, int count, int holes) {
    std::vector<int> chosen;
    for (int hole = 0; hole < holes; ++hole) {
        if (rng.below(holes - hole) < count - std::ssize(chosen)) {
            chosen.push_back(hole);
        }
    }
    return chosen;
}

}  // namespace

std::string day_text(int day) {
    constexpr std::array weekdays{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const std::chrono::year_month_day date(calendar_day(day));
    return fmt::format("{} {} {}", weekdays[std::chrono::weekday(calendar_day(day)).c_encoding()],
                       static_cast<unsigned>(date.day()),
                       months[static_cast<unsigned>(date.month()) - 1]);
}

Fixture daily_fixture(int day) {
    const std::chrono::weekday weekday(calendar_day(day));
    Rng rng(static_cast<std::uint64_t>(day));
    Fixture fixture{.tees = "middle", .seed = rng.bits()};
    if (weekday == std::chrono::Wednesday) {
        fixture.course = "minigolf";
        fixture.holes = some_holes(rng, 6, 12);
        return fixture;
    }
    fixture.course = "links";
    fixture.holes = some_holes(rng, weekday == std::chrono::Sunday ? 9 : 4, 9);
    fixture.conditions.wind_speed = (2 + rng.below(17)) * unit::mph;
    fixture.conditions.stimp = 9 + rng.below(4);
    fixture.conditions.daylight = {.hour = 7.0 + 0.5 * rng.below(23),
                                   .overcast = rng.below(5) == 0};
    return fixture;
}

int daily_target(const Fixture& fixture) {
    // Tuned by feel. Mini-golf has no wind.
    const std::optional<double> wind = fixture.conditions.wind_speed;
    return !wind ? 0 : *wind < 7.5 * unit::mph ? -1 : *wind > 13.5 * unit::mph ? 1 : 0;
}

const ContestCard* daily_card(const CareerRecord& career, std::string_view date) {
    const auto found = std::ranges::find(career.days, date, &DailyRecord::date);
    return found == career.days.end() ? nullptr : &found->card;
}

void enter_daily(CareerRecord& career, const std::string& date, const ContestCard& played) {
    if (const auto found = std::ranges::find(career.days, date, &DailyRecord::date);
        found != career.days.end()) {
        enter_scores(found->card, played);
    } else if (played.has_begun()) {
        career.days.push_back({date, played});
    }
}

Streak streak_of(const CareerRecord& career, int today) {
    std::set<int> finished;
    for (const DailyRecord& record : career.days) {
        if (const auto day = day_number(record.date); day && record.card.is_complete()) {
            finished.insert(*day);
        }
    }
    Streak streak;
    int run = 0;
    for (const int day : finished) {
        run = finished.contains(day - 1) ? run + 1 : 1;
        streak.longest = std::max(streak.longest, run);
        streak.present = day == today || day == today - 1 ? run : streak.present;
    }
    return streak;
}

}  // namespace lipout
