#include <lipout/core/units.hpp>
#include <lipout/play/bests.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/strokes_gained.hpp>

#include "practice_ground.hpp"

#include <gtest/gtest.h>

namespace lipout {
namespace {

RoundSetup ann_and_bo(Format format) {
    return {.players = {{"Ann"}, {"Bo"}}, .rules = {.format = format}};
}

TEST(Honour, GoesToTheLowestScoreAndStaysAfterATie) {
    const BakedCourse course = lay_out({.holes = 3});

    Round round = with_scores(start_round(course, ann_and_bo(Format::stroke_play)), course, {5, 4});
    EXPECT_EQ(round.player().name, "Bo");
    EXPECT_EQ(result_text(round), "Bo leads at E");
    round = with_scores(round, course, {4, 4});
    EXPECT_EQ(round.player().name, "Bo");
    EXPECT_EQ(result_text(with_scores(round, course, {3, 4})), "Tied at E");
}

TEST(Match, EndsAsSoonAsTheLeadIsMoreThanTheHolesLeft) {
    const BakedCourse course = lay_out({.holes = 5});
    Round round = start_round(course, ann_and_bo(Format::match_play));

    round = with_scores(round, course, {4, 4});
    EXPECT_EQ(result_text(round), "All square");
    round = with_scores(with_scores(round, course, {4, 3}), course, {9, 4});
    EXPECT_EQ(result_text(round), "Bo 2 up");
    EXPECT_FALSE(is_round_over(round));  // Dormie.
    round = with_scores(round, course, {5, 4});

    EXPECT_TRUE(is_round_over(round));
    EXPECT_EQ(result_text(round), "Bo wins 3 & 1");
}

TEST(Match, PlayerWhoCanNoLongerHalveTheHolePicksUp) {
    const BakedCourse course = lay_out();
    Round round = start_round(course, ann_and_bo(Format::match_play));

    round = after_hitting_to(round, course, practice_cup, Ending::holed);
    EXPECT_FALSE(is_hole_over(round));  // Bo may yet do the same.
    round = after_hitting_to(round, course, {0.0, -359.0});

    EXPECT_EQ(round.hole().balls[1].status, BallStatus::picked_up);
    EXPECT_EQ(winner_of(round, round.hole()), 0);
}

TEST(Match, HoleThatIsGivenOnTheTeeIsNoHoleInOneAndNoPersonalBest) {
    const BakedCourse course = lay_out();

    const Round round = pick_up(start_round(course, ann_and_bo(Format::match_play)));

    EXPECT_EQ(winner_of(round, round.hole()), 1);
    EXPECT_EQ(round.hole().balls[1].strokes, 4);  // Broadie has 4.0 to 4.1 from 394 yards.
    EXPECT_TRUE(with_round({}, round, course, 0).holes.empty());
}

TEST(Gimme, CountsOneMorePuttAndOnlyWithinItsLength) {
    const BakedCourse course = lay_out();
    const Round start = start_round(course, {.rules = {.gimme = 0.6}});

    EXPECT_FALSE(is_hole_over(after_hitting_to(start, course, {0.7, -360.0})));
    const Round given = after_hitting_to(start, course, {0.5, -360.0});

    EXPECT_EQ(card_entry(given.hole(), 0).value().strokes, 2);
    EXPECT_EQ(card_entry(given.hole(), 0).value().putts, 1);
    EXPECT_EQ(with_round({}, given, course, 0).holes.at(1), 2);
}

TEST(PickUp, ComesAtDoubleParOnlyIfTheRulesSaySo) {
    const BakedCourse course = lay_out();
    const auto score = [&](bool pick_up) {
        const Round start = start_round(course, {.rules = {.pick_up = pick_up}});
        return with_scores(start, course, {11}).ball().strokes;
    };

    EXPECT_EQ(score(true), 8);
    EXPECT_EQ(score(false), 11);
}

TEST(Card, CountsFairwaysGreensInRegulationAndPutts) {
    const BakedCourse course = lay_out({.holes = 2});
    Round round = start_round(course);
    for (const Vec2 finish : {Vec2{0.0, -250.0}, {0.0, -350.0}, {0.0, -359.0}}) {
        round = after_hitting_to(round, course, finish);
    }
    round = next_hole(after_hitting_to(round, course, practice_cup, Ending::holed), course);
    round = after_hitting_to(round, course, {500.0, 0.0}, Ending::out);
    round = after_hitting_to(round, course, {0.0, -355.0});
    round = after_hitting_to(round, course, practice_cup, Ending::holed);

    const Totals totals = totals_of(round, 0);

    EXPECT_EQ(totals.strokes, 8);
    EXPECT_EQ(totals.putts, 3);
    EXPECT_EQ(totals.penalties, 1);
    EXPECT_EQ(totals.fairways, 1);
    EXPECT_EQ(totals.fairway_chances, 2);
    EXPECT_EQ(totals.greens, 1);
}

TEST(Bests, KeepTheLowestRoundAndEachHolesLowestScore) {
    const BakedCourse course = lay_out({.holes = 2});
    const auto played = [&](int first, int second) {
        return with_scores(with_scores(start_round(course), course, {first}), course, {second});
    };

    const CourseBests bests =
        with_round(with_round({}, played(4, 3), course, 0), played(3, 6), course, 0);

    EXPECT_EQ(bests.rounds, 2);
    EXPECT_EQ(bests.strokes, 7);
    EXPECT_EQ(bests.over_par, -1);
    EXPECT_EQ(bests.holes, (std::map<int, int>{{1, 3}, {2, 3}}));
}

TEST(Bests, IgnoreTheComputerPracticeAndRoundsWithAStrokeTakenBack) {
    const BakedCourse course = lay_out();
    const Round retried = retry_stroke(after_hitting_to(start_round(course), course, {0.0, -9.0}));
    for (const Round& start : {start_round(course, {.players = {{"It", Skill::tour}}}),
                               start_round(course, {.rules = {Format::practice}}), retried}) {
        EXPECT_EQ(with_round({}, with_scores(start, course, {2}), course, 0), CourseBests{});
    }
}

TEST(TourStrokes, AreThoseOfBroadiesTables) {
    EXPECT_NEAR(tour_strokes(SurfaceId::tee, 420.0 * unit::yard), 4.02, 1e-9);
    EXPECT_NEAR(tour_strokes(SurfaceId::fairway, 120.0 * unit::yard), (2.80 + 2.91) / 2.0, 1e-9);
    EXPECT_NEAR(tour_strokes(SurfaceId::rough, 20.0 * unit::yard), 2.59, 1e-9);
    EXPECT_NEAR(tour_strokes(SurfaceId::sand, 600.0 * unit::yard), 6.10, 1e-9);
    EXPECT_NEAR(tour_strokes(SurfaceId::green, 8.0 * unit::foot), 1.50, 1e-9);
    EXPECT_EQ(tour_strokes(SurfaceId::green, 0.0), 1.0);
}

TEST(TourStrokes, GrowWithDistanceAndHaveNoJumps) {
    for (const SurfaceId surface : {SurfaceId::green, SurfaceId::fairway, SurfaceId::rough}) {
        for (int step = 0; step < 16'000; ++step) {
            const double more =
                tour_strokes(surface, 0.05 * (step + 1)) - tour_strokes(surface, 0.05 * step);
            ASSERT_GT(more, 0.0) << step;
            ASSERT_LT(more, 0.025) << step;
        }
    }
}

TEST(StrokesGained, MatchAHoleWorkedFromTheTables) {
    const Vec2 cup{0.0, -420.0 * unit::yard};
    const BakedCourse course = lay_out({.line = {{0.0, 0.0}, cup}});
    Round round = start_round(course);
    for (const double left : {140.0 * unit::yard, 40.0 * unit::yard, 8.0 * unit::foot}) {
        round = after_hitting_to(round, course, cup + Vec2{0.0, left});
    }

    const StrokesGained gained =
        strokes_gained(after_hitting_to(round, course, cup, Ending::holed), 0);

    EXPECT_NEAR(gained.off_the_tee, 4.02 - 2.91 - 1.0, 1e-4);
    EXPECT_NEAR(gained.approach, 2.91 - 2.60 - 1.0, 1e-4);
    EXPECT_NEAR(gained.around_the_green, 2.60 - 1.50 - 1.0, 1e-4);
    EXPECT_NEAR(gained.putting, 1.50 - 1.0, 1e-4);
}

TEST(StrokesGained, AddUpToTheScoreWithPenaltiesGimmesAndPickUps) {
    const BakedCourse course = lay_out();
    const Round start = start_round(course, {.rules = {.gimme = 1.0}});
    const Round lost = after_hitting_to(start, course, {500.0, 0.0}, Ending::out);
    const Round given = after_hitting_to(lost, course, {0.5, -360.0});

    for (const Round& round : {given, pick_up(lost), pick_up(start)}) {
        EXPECT_NEAR(strokes_gained(round, 0).total(),
                    tour_strokes(SurfaceId::tee, 360.0) - round.ball().strokes, 1e-9);
    }
    EXPECT_EQ(strokes_gained(lost, 0).total(), 0.0);
}

}  // namespace
}  // namespace lipout
