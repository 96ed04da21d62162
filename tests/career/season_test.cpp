#include <lipout/career/leaderboard.hpp>
#include <lipout/career/season.hpp>
#include <lipout/career/tour.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/saves/profiles_file.hpp>

#include <career/baked_courses.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <functional>
#include <numeric>

namespace lipout {
namespace {

using testing::ElementsAre;

/// A season's first `rounds`, on holes of par 4. All make pars but on the first hole of a round,
/// where golfer n takes 4 + n, and the person `own`.
Season made_up_season(int own, int rounds = 10, int tier = 1) {
    Season season{tier};
    for (int index = 0; index < rounds; ++index) {
        const std::vector<int> pars(season_fixture(season, index).holes.size(), 4);
        const auto card = [&](int entrant, int first) {
            std::vector<int> strokes = pars;
            strokes.front() = first;
            return plays_in_round(season, index, entrant) ? strokes : std::vector<int>{};
        };
        SeasonRound round{{pars, card(0, own)}};
        for (int golfer = 0; golfer < field_size; ++golfer) {
            round.field.push_back(card(golfer + 1, 4 + golfer));
        }
        enter_field(season, index, round);
    }
    return season;
}

TEST(Leaderboard, ThoseWhoTieShareThePlaceAndThePoints) {
    const Leaderboard board = leaderboard(made_up_season(5, 1), 0);
    EXPECT_TRUE(board.is_final);
    EXPECT_EQ(board.entries[0].points, 100);
    EXPECT_EQ(board.own().placing.text(), "T2");
    EXPECT_EQ(board.own().points, 68);  // Half of 75 and 60.
    EXPECT_EQ(board.entries[3].placing.text(), "4");
}

TEST(Leaderboard, FieldIsCountedThroughThePersonsHole) {
    Season season = made_up_season(5, 1);
    season.rounds[0].own.strokes = {5, 3};
    season.rounds[0].field[0] = {4, 5, 1, 1, 1};

    const Leaderboard board = leaderboard(season, 0);

    EXPECT_FALSE(board.is_final);
    EXPECT_EQ(board.holes, 2);
    EXPECT_EQ(board.own().placing.text(), "1");
    EXPECT_EQ(leaderboard(season, 0, 1).own().placing.text(), "T2");
    EXPECT_THAT(own_standing(season).events, testing::IsEmpty());
}

TEST(Leaderboard, TenAndTiesMakeTheCut) {
    constexpr int woodland = 2;
    const auto survivors = [](const Leaderboard& board) {
        return std::ranges::count(board.entries, false, &BoardEntry::is_cut);
    };
    // The tenth golfer takes 13.
    const Season on_the_line = made_up_season(13);
    EXPECT_EQ(leaderboard(on_the_line, woodland, 1).cut_line, 9);
    EXPECT_EQ(survivors(leaderboard(on_the_line, woodland)), 11);
    EXPECT_THAT(leaderboard(on_the_line, woodland).own().rounds, ElementsAre(9, 9));

    const Leaderboard missed = leaderboard(made_up_season(14), woodland);
    EXPECT_TRUE(missed.is_final);
    EXPECT_EQ(survivors(missed), 10);
    EXPECT_TRUE(missed.own().is_cut);
    EXPECT_EQ(missed.own().points, 0);
}

TEST(Season, TopThreeGoUpAndBottomFourDown) {
    const auto tier_won = [](int own, int tier) {
        CareerRecord career{made_up_season(own, 10, tier)};
        begin_season(career, 1);
        EXPECT_EQ(career.past_seasons.size(), 1U);
        return career.season.value().tier;
    };
    EXPECT_EQ(own_standing(made_up_season(3)).points, 600);  // Five wins, one of them double.
    EXPECT_EQ(tier_won(6, 1), 2);                            // Level with the third golfer.
    EXPECT_EQ(tier_won(7, 1), 1);
    EXPECT_EQ(tier_won(19, 1), 1);  // Level with the sixteenth.
    EXPECT_EQ(tier_won(20, 1), 0);
    EXPECT_EQ(tier_won(30, 0), 0);
    EXPECT_EQ(tier_won(3, 3), 3);
}

TEST(Season, CannotBeBegunAgainWhileItIsUnderWay) {
    CareerRecord career{made_up_season(20, 3)};
    const CareerRecord before = career;
    begin_season(career, 99);
    EXPECT_EQ(career, before);
}

TEST(Season, FileWhoseScoresDoNotFitIsRefused) {
    const std::vector<std::function<void(Season&)>> damages{
        [](Season& season) { season.tier = 4; },
        [](Season& season) { season.rounds[0].field.pop_back(); },
        [](Season& season) { season.rounds[0].field[3].pop_back(); },
        [](Season& season) { season.rounds[0].own.strokes.pop_back(); },
        [](Season& season) { season.rounds[9].own.strokes.push_back(4); },
        [](Season& season) { season.rounds[9].field[0].clear(); },
        [](Season& season) { season.rounds.push_back(season.rounds.back()); }};
    for (const auto& damage : damages) {
        Profiles profiles;
        damage(profiles.all.front().career.season.emplace(made_up_season(5)));
        EXPECT_THROW((void)parse_profiles(profiles_text(profiles), "profiles.json"), Error);
    }
}

TEST(Season, FieldOfEachTierIsBetterThanTheLast) {
    constexpr int gale_cup = 7;
    double last = HUGE_VAL;
    for (int tier = 0; tier < std::ssize(tiers()); ++tier) {
        Season season = made_up_season(4, gale_cup, tier);
        double mean = 0.0;
        for (const auto& card : play_field(season, gale_cup, baked_builtin("links")).field) {
            mean += std::accumulate(card.begin(), card.end(), 0.0) / field_size;
        }
        fmt::print("{}: {:.1f}\n", tiers()[tier].name, mean);
        EXPECT_LT(mean, last);
        EXPECT_GT(mean, 32.0);  // Par is 36.
        last = mean;
    }
}

TEST(Season, ParContendsOnTheLowestTierAndTrailsOnTheHighest) {
    constexpr int championship = 8;
    const auto under_par = [](int tier) {
        const SeasonRound round =
            play_field(made_up_season(4, championship, tier), championship, baked_builtin("links"));
        std::vector<int> scores;
        scores.reserve(round.field.size());
        for (const auto& card : round.field) {
            scores.push_back(strokes_over_par(card, round.own.pars));
        }
        const auto count = std::ranges::count_if(scores, [](int score) { return score < 0; });
        fmt::print("{}: best {:+}, {} under par\n", tiers()[tier].name, std::ranges::min(scores),
                   count);
        return count;
    };
    EXPECT_THAT(under_par(0), testing::AllOf(testing::Ge(1), testing::Le(5)));
    EXPECT_GE(under_par(3), places_in_cut);
}

}  // namespace
}  // namespace lipout
