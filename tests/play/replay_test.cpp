#include <lipout/play/replay.hpp>

#include "practice_ground.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

Round two_real_strokes(const BakedCourse& course) {
    return after_swing(after_swing(start_round(course), course, {}), course,
                       {.club = Club::sand_wedge});
}

TEST(Replay, VerifyFindsAChangeInTheLastBit) {
    const BakedCourse course = lay_out();
    Round round = two_real_strokes(course);
    EXPECT_TRUE(verify_round(course.world, round).empty());

    double& x = round.holes[0].strokes[1].outcome.finish.x;
    x = std::nextafter(x, 1e9);
    const std::vector<Discrepancy> found = verify_round(course.world, round);

    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].stroke, 1);
}

TEST(Replay, UnderOtherPhysicsStillShowsWhatWasPlayed) {
    const BakedCourse course = lay_out();
    const Stroke drive = two_real_strokes(course).hole().strokes.front();
    const Shot played = simulate_stroke(course.world, drive);
    const World baked_hard = course.world.with_turf({.firmness = 1.5});
    ASSERT_GT(distance(simulate_stroke(baked_hard, drive).outcome.finish, drive.outcome.finish),
              1.0);

    const Shot shown = replay_of(baked_hard, drive);

    for (int step = 0; step <= 200; ++step) {
        const double time = drive.outcome.finish_time * step / 200.0;
        EXPECT_LT(distance(ball_at(shown, time).position, ball_at(played, time).position), 0.02);
    }
}

TEST(Replay, CourseWhoseCupHasMovedIsNotTheOneThatWasPlayed) {
    const BakedCourse course = lay_out();
    const Round round = start_round(course);

    EXPECT_TRUE(course_as_played(course, round));
    EXPECT_FALSE(course_as_played(lay_out({.line = {{0.0, 0.0}, {1.0, -360.0}}}), round));
}

TEST(Flagstick, StopsAChipButIsOutForAPutt) {
    const BakedCourse course = lay_out();
    const auto hits_stick = [&](SurfaceId surface) {
        const Shot shot = simulate_stroke(
            course.world, {.from = {at_height(practice_cup, 0.5) + Vec3{0, 0, 1.0}, up, surface},
                           .launch = {.speed = 10.0}});
        return std::ranges::count(shot.impacts, Solid::flagstick, &Impact::solid) > 0;
    };

    EXPECT_TRUE(hits_stick(SurfaceId::fringe));
    EXPECT_FALSE(hits_stick(SurfaceId::green));
}

}  // namespace
}  // namespace lipout
