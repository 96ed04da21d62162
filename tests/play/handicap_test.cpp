#include "practice_ground.hpp"

#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <vector>

namespace lipout {
namespace {

using testing::ElementsAre;

TeeRating card_of(int holes, int par, double rating, int slope) {
    std::vector<int> order(holes);
    std::iota(order.begin(), order.end(), 1);
    return {par, rating, slope, order};
}

TEST(CourseHandicap, IsTheIndexTimesTheSlopeOver113PlusTheRatingLessPar) {
    EXPECT_NEAR(course_handicap(15.0, card_of(18, 72, 71.0, 125)), 15.5929, 1e-4);
    EXPECT_NEAR(course_handicap(-3.0, card_of(18, 70, 72.4, 135)), -1.1841, 1e-4);
}

// The USGA's example: 8.7 is halved to 4.4, and not to 4.35.
TEST(CourseHandicap, OfNineHolesHalvesTheIndexToATenth) {
    const double exact = course_handicap(8.7, card_of(9, 36, 35.3, 121));
    EXPECT_NEAR(exact, 4.4 * 121.0 / 113.0 - 0.7, 1e-12);
    EXPECT_EQ(whole_handicap(exact), 4);
}

TEST(CourseHandicap, HalfGoesUpAndSoTowardsZeroForAPlusPlayer) {
    EXPECT_EQ(whole_handicap(8.5), 9);
    EXPECT_EQ(whole_handicap(0.85 * 10), 9);
    EXPECT_EQ(whole_handicap(-1.5), -1);
    EXPECT_EQ(whole_handicap(-1.51), -2);
}

TEST(StrokesReceived, FallByIndexGoRoundAgainAndAreGivenBackFromTheEasiest) {
    const std::array indices{7, 1, 17, 3};
    EXPECT_THAT(strokes_received(2, indices), ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(strokes_received(7, indices), ElementsAre(2, 2, 1, 2));
    EXPECT_THAT(strokes_received(-2, indices), ElementsAre(-1, 0, -1, 0));
}

// Rule 5.2a, clarifications 1 and 2.
TEST(HandicapIndex, OfFewScoresIsTheBestLessItsAdjustment) {
    EXPECT_EQ(handicap_index(std::array{15.3, 15.2}), std::nullopt);
    EXPECT_EQ(handicap_index(std::array{15.3, 15.2, 16.6}), 13.2);
    EXPECT_EQ(handicap_index(std::array{40.7, 42.4, 36.1}), 34.1);
    EXPECT_EQ(handicap_index(std::array{40.7, 42.4, 36.1, 45.9, 43.6, 45.0}), 37.4);
    EXPECT_EQ(handicap_index(std::array{70.0, 70.0, 70.0}), 54.0);
}

TEST(HandicapIndex, UsesAsManyScoresAsTheTableSaysAndOnlyTheLastTwenty) {
    std::vector<double> scores;
    std::vector<double> indices;
    for (int score = 1; score <= 21; ++score) {
        scores.push_back(score);
        indices.push_back(handicap_index(scores).value_or(99.0));
    }
    EXPECT_THAT(indices, ElementsAre(99, 99, -1, 0, 1, 0.5, 1.5, 1.5, 2, 2, 2, 2.5, 2.5, 2.5, 3, 3,
                                     3.5, 3.5, 4, 4.5, 5.5));
}

TEST(Differential, CountsAHoleAsAtMostANetDoubleBogeyOrFiveOverWithNoIndex) {
    const std::vector pars(18, 4);
    std::vector<std::optional<int>> scores(18, 5);
    scores[0] = 12;
    scores[17].reset();
    const TeeRating tees = card_of(18, 72, 71.5, 125);

    // Off 11, the first hole has a stroke and the last none: 80 + 7 + 6.
    EXPECT_EQ(score_differential(scores, pars, tees, 10.0), 19.4);
    EXPECT_EQ(score_differential(scores, pars, tees, std::nullopt), 24.0);
}

// The USGA's example: 7.2 for nine holes and an index of 14.0 make 15.7.
TEST(Differential, OfNineHolesAddsWhatTheIndexExpectsOfNineMore) {
    std::vector<std::optional<int>> scores(9, 5);
    EXPECT_EQ(score_differential(scores, std::vector(9, 4), card_of(9, 36, 37.8, 113), 14.0), 15.7);
}

TEST(HandicapText, PlusIsBelowZeroBothWays) {
    EXPECT_EQ(parse_handicap(" +2.4"), -2.4);
    EXPECT_EQ(parse_handicap("-2.4"), -2.4);
    EXPECT_EQ(parse_handicap("12.44"), 12.4);
    EXPECT_EQ(handicap_text(-2.4), "+2.4");
    for (const char* text : {"", "54.1", "+11", "nan", "ten"}) {
        EXPECT_EQ(parse_handicap(text), std::nullopt) << text;
    }
}

/// On holes that rate their par with a slope of 113, so that each course handicap is its index.
Round net_round(Format format, const std::vector<double>& indices, std::optional<int> team = {}) {
    static const BakedCourse course = lay_out({.holes = 18});
    CourseRating rating{{std::vector(18, HoleRating{4.0, 4.0 + 21.0 / 18.0})},
                        card_of(18, 72, 72.0, 113).stroke_index};
    RoundSetup setup{.players = {}, .rules = {.format = format, .net = true, .team_size = team}};
    for (const double index : indices) {
        setup.players.push_back({.handicap = index});
    }
    return with_handicaps(start_round(course, setup), course, rating);
}

std::vector<int> strokes_given(const Round& round) {
    std::vector<int> strokes(round.setup.players.size());
    for (const HolePlay& hole : round.holes) {
        std::ranges::transform(strokes, hole.received, strokes.begin(), std::plus{});
    }
    return strokes;
}

// Appendix C, with its players off 10, 18, 27 and 39, and off +4, 16, 7 and 26.
TEST(Allowance, IsThatOfTheFormat) {
    EXPECT_THAT(strokes_given(net_round(Format::stroke_play, {10, 18, 27, 39})),
                ElementsAre(10, 17, 26, 37));
    EXPECT_THAT(strokes_given(net_round(Format::stableford, {-4, 30})), ElementsAre(-4, 29));
    EXPECT_THAT(strokes_given(net_round(Format::skins, {10, 18})), ElementsAre(10, 18));
    EXPECT_THAT(strokes_given(net_round(Format::four_ball, {-4, 16, 7, 26})),
                ElementsAre(-3, 14, 6, 22));
    EXPECT_THAT(strokes_given(net_round(Format::foursomes, {-4, 16, 7, 26})),
                ElementsAre(6, 6, 17, 17));
}

TEST(Allowance, InAMatchLeavesTheLowestPlayingFromZero) {
    EXPECT_THAT(strokes_given(net_round(Format::match_play, {10, 18})), ElementsAre(0, 8));
    EXPECT_THAT(strokes_given(net_round(Format::match_play, {-2, 3})), ElementsAre(0, 5));
    EXPECT_THAT(strokes_given(net_round(Format::four_ball_match, {10, 18, 27, 39})),
                ElementsAre(0, 7, 15, 26));
    EXPECT_THAT(strokes_given(net_round(Format::foursomes_match, {10, 18, 27, 39})),
                ElementsAre(0, 0, 19, 19));
}

TEST(Allowance, OfAScrambleGoesByTheSizeOfTheTeamFromItsLowest) {
    EXPECT_EQ(net_round(Format::scramble, {20, 10}).playing_handicaps[0], 7);       // 3.5 + 3
    EXPECT_EQ(net_round(Format::scramble, {30, 10, 20}).playing_handicaps[0], 10);  // 3 + 4 + 3
    EXPECT_EQ(net_round(Format::scramble, {40, 4, 20, 10}, 4).playing_handicaps[3], 10);  // 1+2+3+4
}

}  // namespace
}  // namespace lipout
