#include <lipout/play/ability.hpp>
#include <lipout/play/commands.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/suggestion.hpp>

#include "real_courses.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>

namespace lipout {
namespace {

/// Every default is hit truly, for at most 20 strokes on a hole.
Round round_of_defaults(std::uint64_t seed) {
    const CourseAndBag& place = the_gardens();
    Round round =
        start_round(place.course, {.seed = seed, .rules = {.difficulty = Difficulty::normal}});
    while (!is_round_over(round) && round.ball().strokes < 20) {
        const RoundCommand command =
            is_hole_over(round)
                ? RoundCommand{NextHole{}}
                : Strike{Club::putter,
                         place.bag.launch(suggest_shot(round, place.course, place.bag).swing,
                                          round.ball().lie)};
        round = apply(round, place.course, place.bag, 0, command).round;
    }
    return round;
}

TEST(GardensUnaided, AcceptingEveryDefaultOnNormalEndsEachHoleAndScoresOverPar) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Round round = round_of_defaults(seed);

        EXPECT_TRUE(is_round_over(round)) << "seed " << seed << ", hole " << round.hole().number;
        EXPECT_GT(totals_of(round, 0).over_par, 0) << "seed " << seed;
    }
}

TEST(GardensUnaided, OnlyAPersonAboveEasyGoesWithoutTheRehearsedPutt) {
    const CourseAndBag& place = the_gardens();
    const auto is_aided = [&place](Difficulty difficulty, const Player& player) {
        const Round round = start_round(
            place.course, {.players = {player}, .holes = {0}, .rules = {.difficulty = difficulty}});
        return suggest_shot(round, place.course, place.bag).swing ==
               rehearsed_shot(round, place.course, place.bag).swing;
    };
    EXPECT_TRUE(is_aided(Difficulty::easy, {}));
    EXPECT_FALSE(is_aided(Difficulty::normal, {}));
    EXPECT_FALSE(is_aided(Difficulty::hard, {}));
    EXPECT_TRUE(is_aided(Difficulty::hard, {.computer = Skill::bogey}));
}

TEST(GardensUnaided, PlayerFacesDownTheLaneWithAMeterThatHasRoomForAGoodPutt) {
    const CourseAndBag& place = the_gardens();
    for (int number = 1; number <= 12; ++number) {
        const Round round = place.on_tee(number);
        const BakedHole& hole = current_hole(round, place.course);
        const Swing stance = suggest_shot(round, place.course, place.bag).swing;
        const Swing good = rehearsed_shot(round, place.course, place.bag).swing;

        const double off_the_lane = stance.heading - heading_of(plan(hole.line[1] - hole.tee));
        EXPECT_GT(std::cos(off_the_lane), std::cos(30.0 * unit::degree)) << number;
        EXPECT_GE(stance.putt_scale, good.power * good.putt_scale) << number;
    }
}

TEST(GardensPar, GolferOfHandicapTenAveragesWithinFourOfIt) {
    constexpr int rounds = 3;
    const BakedCourse& course = the_gardens().course;
    const Bag bag(course, stock_shots(10.0));
    double over_par = 0.0;
    for (std::uint64_t seed = 1; seed <= rounds; ++seed) {
        const Round first =
            start_round(course, {.players = {{"Computer", Skill::scratch, 10.0}}, .seed = seed});
        const Round round =
            autoplay(first, course, bag, {.strategy = Strategy::golfer, .handicap = 10.0});
        over_par += totals_of(round, 0).over_par;
    }
    EXPECT_NEAR(over_par / rounds, 0.0, 4.0);
}

}  // namespace
}  // namespace lipout
