#include <lipout/play/suggestion.hpp>

#include "practice_ground.hpp"

#include <gtest/gtest.h>

namespace lipout {
namespace {

Swing suggested_at(const BakedCourse& course, Vec2 point) {
    const Lie lie = lie_near(course.world, at_height(point, 0.0)).value();
    return suggest_swing(course, course.holes[0], usual_bag(), lie);
}

/// Plays each suggested swing perfectly in calm air, until it is holed or has taken 12.
Round follow_suggestions(const BakedCourse& course) {
    const Bag bag(course);
    Round round = with_wind(start_round(course), {});
    while (!is_hole_over(round) && round.ball().strokes < 12) {
        const Lie lie = round.ball().lie;
        const Swing swing = suggest_swing(course, course.holes[0], bag, lie);
        const auto played = play_stroke(round, course, swing.club, bag.launch(swing, lie));
        round = after_stroke(round, course, played.stroke);
    }
    return round;
}

TEST(Suggestion, GoesFromDriverToPutterAsTheCupNears) {
    const BakedCourse course = lay_out();

    EXPECT_EQ(suggested_at(course, {0.0, 0.0}).club, Club::driver);
    EXPECT_EQ(suggested_at(course, {0.0, -20.0}).club, Club::three_wood);
    EXPECT_EQ(suggested_at(course, {0.0, -310.0}).kind, SwingKind::pitch);
    EXPECT_EQ(suggested_at(course, {0.0, -339.0}).kind, SwingKind::chip);
    EXPECT_EQ(suggested_at(course, {0.0, -355.0}).club, Club::putter);
}

TEST(Suggestion, WallInTheWayLeavesThePuttOnAScaleThatSuitsItsLength) {
    const BakedCourse course = bake(
        {.kind = CourseKind::minigolf,
         .ground = {.extent = {{-4.0, -8.0}, {4.0, 2.0}}, .surface = SurfaceId::carpet},
         .walls = {{.rod = {.points = {{-4.5, -2.0}, {4.5, -2.0}}, .width = 0.1}, .height = 2.0}},
         .holes = {{.tee = Spot{}, .pins = {{.position = {0.0, -5.0}}}}}});
    const Swing putt = suggested_at(course, {0.0, 0.0});
    EXPECT_GT(putt.power * putt.putt_scale, 5.0);
    EXPECT_LE(putt.putt_scale, 12.0);
}

TEST(Suggestion, PlayedPerfectlyBeatsParOnALevelHole) {
    EXPECT_LE(follow_suggestions(lay_out()).ball().strokes, 3);
}

TEST(Suggestion, HolesOutInOneOnATileOneMetreAcross) {
    const BakedCourse tile = lay_out({.extent = {{-0.5, -0.5}, {0.5, 0.5}},
                                      .cell = 1.0,
                                      .line = {{0.0, 0.3}, {0.0, -0.3}},
                                      .surface = [](Vec2) { return SurfaceId::fairway; }});

    EXPECT_EQ(follow_suggestions(tile).ball().strokes, 1);
}

TEST(Suggestion, HolesOutOnRollingGroundWithNoGreen) {
    const BakedCourse bare =
        lay_out({.height = [](Vec2 p) { return std::cos((p.y + 360) / 30) * std::cos(p.x / 25); },
                 .surface = [](Vec2) { return SurfaceId::fairway; }});

    EXPECT_LE(follow_suggestions(bare).ball().strokes, 5);
}

TEST(Suggestion, PlaysToTheCornerOfADogleg) {
    const BakedCourse course = lay_out({.line = {{-90.0, 0.0}, {-90.0, -150.0}, {60.0, -150.0}}});
    const Lie tee = start_round(course).ball().lie;

    const Vec3 target = aiming_point(course, course.holes[0], tee, 260.0);

    EXPECT_LT(distance(plan(target), Vec2{-90.0, -150.0}), 20.0);
}

TEST(Suggestion, CutsTheCornerWithAnIronUnlessSomethingIsInTheWay) {
    PracticeGround dogleg{.line = {{-90.0, 0.0}, {-90.0, -150.0}, {0.0, -150.0}}};
    const auto target_from = [&](Vec2 point) {
        const BakedCourse course = lay_out(dogleg);
        const Lie lie = lie_near(course.world, at_height(point, 0.0)).value();
        return plan(suggest_target(course, course.holes[0], usual_bag(), lie, Club::three_wood));
    };
    const Vec2 cup = dogleg.line.back();

    EXPECT_EQ(target_from({-85.0, -55.0}), cup);
    EXPECT_GT(distance(target_from({-85.0, 10.0}), cup), 50.0);  // Too far for a 6 iron.
    dogleg.height = [](Vec2 p) { return distance(p, Vec2{-40.0, -100.0}) < 16.0 ? 60.0 : 0.0; };
    EXPECT_GT(distance(target_from({-85.0, -55.0}), cup), 50.0);
}

TEST(Suggestion, LaysUpShortOfWaterThatItCannotCarry) {
    const BakedCourse course = lay_out({.surface = [](Vec2 p) {
        return p.y < -220.0 && p.y > -300.0 ? SurfaceId::water : SurfaceId::fairway;
    }});

    const Round round = follow_suggestions(course);

    EXPECT_GT(round.hole().strokes[0].outcome.finish.z, -220.0);
    EXPECT_EQ(round.ball().penalties, 0);
}

TEST(Suggestion, TakesMoreClubUphill) {
    const BakedCourse hill = lay_out({.height = [](Vec2 p) { return p.y < -300.0 ? 20.0 : 0.0; }});

    EXPECT_LT(suggested_at(hill, {0.0, -220.0}).club, suggested_at(lay_out(), {0.0, -220.0}).club);
}

}  // namespace
}  // namespace lipout
