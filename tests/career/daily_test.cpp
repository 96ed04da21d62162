#include <lipout/career/daily.hpp>

#include <career/baked_courses.hpp>

#include <gmock/gmock.h>

#include <set>

namespace lipout {
namespace {

constexpr int last_of_may = 20'604;  // `date -ud 2026-05-31 +%s` over 86,400; a Sunday.

TEST(Daily, DatesAreThoseOfTheCalendar) {
    EXPECT_EQ(day_number("1970-01-01"), 0);
    EXPECT_EQ(day_number("2026-05-31"), last_of_may);
    EXPECT_EQ(day_text(last_of_may), "Sun 31 May");
    for (const char* wrong : {"2026-02-29", "2026-13-01", "31/05/2026", "today", ""}) {
        EXPECT_EQ(day_number(wrong), std::nullopt) << wrong;
    }
}

TEST(Daily, EachDayOfAYearHasARoundOfItsOwnThatCanBePlayed) {
    std::set<std::uint64_t> seeds;
    for (int since = 0; since < 365; ++since) {
        const Fixture fixture = daily_fixture(last_of_may + since);
        const Round round = start_round(baked_builtin(fixture.course), setup_of(fixture, {}));
        EXPECT_EQ(fixture.course, since % 7 == 3 ? "minigolf" : "links");
        EXPECT_EQ(std::ssize(round.holes), since % 7 == 0 ? 9 : since % 7 == 3 ? 6 : 4);
        seeds.insert(fixture.seed);
    }
    EXPECT_EQ(seeds.size(), 365U);
}

// Two releases must agree on a day's round, so this is a record of what the first one gave.
TEST(Daily, RoundOfADateNeverChanges) {
    const Fixture fixture = daily_fixture(last_of_may + 1);
    EXPECT_THAT(fixture.holes, testing::ElementsAre(2, 4, 5, 6));
    EXPECT_EQ(fixture.seed, 5441551628451991171U);
    EXPECT_EQ(fixture.conditions.wind_speed, 10.0 * unit::mph);
}

TEST(Daily, StreakLastsUntilADayIsMissed) {
    CareerRecord career;
    for (const char* date :
         {"2026-05-24", "2026-05-25", "2026-05-26", "2026-05-31", "2026-06-01"}) {
        enter_daily(career, date, {{4}, {5}});
    }
    enter_daily(career, "2026-06-02", {{4, 4}, {5}});  // Not finished.

    EXPECT_EQ(streak_of(career, last_of_may + 1).present, 2);
    EXPECT_EQ(streak_of(career, last_of_may + 2).present, 2);
    EXPECT_EQ(streak_of(career, last_of_may + 3).present, 0);
    EXPECT_EQ(streak_of(career, last_of_may + 3).longest, 3);
}

TEST(Daily, HoleThatIsOnTheCardCannotBeBettered) {
    CareerRecord career;
    enter_daily(career, "2026-05-31", {{4, 3, 5}, {7}, "first.json"});
    enter_daily(career, "2026-05-31", {{4, 3, 5}, {3, 3}, "second.json"});
    ContestCard card = *daily_card(career, "2026-05-31");
    retire(card);
    EXPECT_EQ(card, (ContestCard{{4, 3, 5}, {7, 3, 10}, "first.json"}));
}

}  // namespace
}  // namespace lipout
