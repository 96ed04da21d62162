#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/bag.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/score.hpp>

#include "practice_ground.hpp"

#include <gtest/gtest.h>
#include <vector>

namespace lipout {
namespace {

TEST(Round, CountsStrokesUntilTheBallIsHoled) {
    const BakedCourse course = lay_out({.holes = 2});
    Round round = start_round(course);

    round = after_hitting_to(round, course, {5.0, -250.0});
    EXPECT_FALSE(is_hole_over(round));
    round = after_hitting_to(round, course, {1.0, -358.0});
    EXPECT_EQ(round.ball().lie.surface, SurfaceId::green);
    round = after_hitting_to(round, course, practice_cup, Ending::holed);

    EXPECT_TRUE(is_hole_over(round));
    EXPECT_FALSE(is_round_over(round));
    EXPECT_EQ(totals_of(round, 0).over_par, -1);
    round = after_hitting_to(next_hole(round, course), course, practice_cup, Ending::holed);
    EXPECT_TRUE(is_round_over(round));
    EXPECT_EQ(totals_of(round, 0).strokes, 4);
}

TEST(Round, FullDriveOffEachEdgeOfATenMetreMeshIsOutAndIsPlayedAgain) {
    const BakedCourse tile =
        lay_out({.extent = {{-5.0, -5.0}, {5.0, 5.0}}, .line = {{0.0, 0.0}, {1.0, -3.0}}});
    const Round start = start_round(tile);
    for (int side = 0; side < 4; ++side) {
        const Round round = after_swing(start, tile, {.heading = side * pi / 2.0});

        EXPECT_EQ(round.hole().strokes.back().outcome.ending, Ending::out);
        EXPECT_EQ(round.ball().strokes, 2);
        EXPECT_EQ(round.ball().lie, start.ball().lie);
        EXPECT_FALSE(is_hole_over(round));
    }
}

TEST(Round, CarryingWaterOrAnOutOfBoundsStripCostsNothing) {
    for (const SurfaceId surface : {SurfaceId::water, SurfaceId::out_of_bounds}) {
        const BakedCourse course = with_strip(surface);

        const Round round = after_swing(start_round(course), course, {});

        EXPECT_EQ(round.ball().strokes, 1);
        EXPECT_LT(round.ball().lie.position.z, -200.0);
    }
}

TEST(Round, BallInWaterIsDroppedWithinTwoClubLengthsOfWhereItWentIn) {
    const BakedCourse course = with_strip(SurfaceId::water);

    const Round round =
        after_swing(with_wind(start_round(course), {}), course, {.club = Club::pitching_wedge});

    EXPECT_EQ(round.hole().strokes.back().ruling, Ruling::water);
    EXPECT_EQ(round.ball().strokes, 2);
    EXPECT_TRUE(is_playable(course.world, round.ball().lie));
    EXPECT_GT(round.ball().lie.position.z, -100.0);
    EXPECT_LT(distance(plan(round.ball().lie.position), Vec2{0.0, -100.0}), 2.3);
}

TEST(Round, BallInAnotherHolesCupGetsAFreeDrop) {
    BakedCourse course = lay_out();
    course.world = course.world.with_cups({{{course.holes[0].cup}, {{40.0, 0.0, -200.0}}}});

    const Round round = after_hitting_to(start_round(course), course, {40, -200}, Ending::holed);

    EXPECT_FALSE(is_hole_over(round));
    EXPECT_EQ(round.ball().strokes, 1);
    EXPECT_GT(distance(plan(round.ball().lie.position), Vec2{40.0, -200.0}), cup_radius);
}

TEST(Round, EveryoneTeesOffAndThenTheFurthestPlays) {
    const BakedCourse course = lay_out();
    Round round = start_round(course, {.players = {{"A"}, {"B"}, {"C"}}});

    for (const double drive : {250.0, 20.0, 200.0}) {
        round = after_hitting_to(round, course, {0.0, -drive});
    }
    EXPECT_EQ(round.player().name, "B");
    EXPECT_EQ(after_hitting_to(round, course, {0.0, -210.0}).player().name, "C");
}

TEST(Round, RetryAndBackToTheTeeUndoStrokesAndPenalties) {
    const BakedCourse course = lay_out();
    const Round start = start_round(course);
    const Round driven = after_hitting_to(start, course, {0.0, -200.0});

    const Round lost = after_hitting_to(driven, course, {300.0, 0.0}, Ending::out);

    EXPECT_EQ(lost.ball().strokes, 3);
    EXPECT_EQ(retry_stroke(lost).holes, driven.holes);
    EXPECT_EQ(back_to_tee(lost, course).holes, start.holes);
}

TEST(Round, WindComesFromTheSeedAndDiffersFromHoleToHole) {
    const BakedCourse course = lay_out({.holes = 2});
    const Round round = start_round(course, {.seed = 5});

    EXPECT_EQ(round, start_round(course, {.seed = 5}));
    EXPECT_NE(round.holes[0].air, round.holes[1].air);
    EXPECT_NE(round.hole().air, start_round(course, {.seed = 6}).hole().air);
}

TEST(Round, BallOnChangedGroundNeitherFloatsNorIsBuried) {
    const BakedCourse level = lay_out();
    const Round round = after_hitting_to(start_round(level), level, {3.0, -123.0});
    for (const double height : {-30.0, 0.01, 30.0}) {
        const BakedCourse changed = lay_out({.height = [height](Vec2) { return height; }});

        const Vec3 position = reseated(round, changed).ball().lie.position;

        EXPECT_NEAR(position.y, height + ball_radius, 1e-3);
        EXPECT_NEAR(distance(plan(position), Vec2{3.0, -123.0}), 0.0, 1e-6);
    }
}

TEST(Round, BallWhoseGroundHasGoneOrFloodedMovesToPlayableGround) {
    const BakedCourse level = lay_out();
    const Round round = after_hitting_to(start_round(level), level, {90.0, -123.0});
    for (const BakedCourse& changed :
         {with_strip(SurfaceId::water), lay_out({.extent = {{-10.0, -400.0}, {10.0, 10.0}}})}) {
        const Lie lie = reseated(round, changed).ball().lie;

        EXPECT_EQ(changed.world.ground_at(plan(lie.position)).value().surface, SurfaceId::fairway);
        EXPECT_NEAR(lie.position.y, ball_radius, 1e-3);
    }
}

TEST(Round, HoleThatIsShortenedInPlayHasItsNewLengthAndPar) {
    const BakedCourse before = lay_out();
    const Round round = after_hitting_to(start_round(before), before, {3.0, -123.0});
    BakedCourse after = lay_out({.line = {{0.0, 0.0}, {0.0, -150.0}}});
    after.holes[0].par = 3;

    const HolePlay hole = reseated(round, after).hole();

    EXPECT_EQ(hole.length, 150.0);
    EXPECT_EQ(hole.par, 3);
    EXPECT_EQ(hole.most_strokes, 6);
    EXPECT_EQ(hole.strokes, round.hole().strokes);
    EXPECT_EQ(hole.air, round.hole().air);
}

TEST(Round, RefusesMissingHolesAndSeventeenPlayers) {
    const BakedCourse course = lay_out();

    EXPECT_THROW((void)start_round(course, {.holes = {1}}), Error);
    EXPECT_THROW((void)start_round(course, {.players = std::vector<Player>(17)}), Error);
    EXPECT_THROW((void)start_round(BakedCourse{}), Error);
}

TEST(Score, HasTheNamesThatGolfersUse) {
    EXPECT_EQ(score_name(1, 3), "Hole in one");
    EXPECT_EQ(score_name(2, 5), "Albatross");
    EXPECT_EQ(score_name(3, 4), "Birdie");
    EXPECT_EQ(score_name(6, 4), "Double bogey");
    EXPECT_EQ(score_name(9, 4), "5 over par");
    EXPECT_EQ(to_par_text(0), "E");
    EXPECT_EQ(to_par_text(3), "+3");
}

}  // namespace
}  // namespace lipout
