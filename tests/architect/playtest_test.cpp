#include <lipout/architect/playtest.hpp>
#include <lipout/shapes/rod.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

Region box_of(SurfaceId surface, Vec2 low, Vec2 high) {
    return {surface, {.outer = {low, {high.x, low.y}, high, {low.x, high.y}}, .smooth = false}};
}

/// Straight, level and 370 m long.
HoleTrial trial_of(const std::vector<Region>& hazards, HoleVerdict& verdict) {
    Course course{.ground = {.extent = {{-150.0, -470.0}, {150.0, 40.0}}},
                  .regions = {box_of(SurfaceId::tee, {-4.0, -4.0}, {4.0, 4.0}),
                              box_of(SurfaceId::fairway, {-19.0, -360.0}, {19.0, -100.0})},
                  .holes = {{.tee = Spot{}, .turns = {{0.0, -230.0}}, .pins = {{{0.0, -370.0}}}}}};
    course.regions.insert(course.regions.end(), hazards.begin(), hazards.end());
    course.regions.push_back({SurfaceId::green, {regular_polygon({0.0, -370.0}, 13.0, 8)}});
    const BakedCourse baked = bake(course);
    const HoleTrial trial = playtest(baked, 1).front();
    verdict = verdict_on(baked.holes.front(), trial);
    return trial;
}

TEST(Playtest, AHoleWithNothingOnItPosesNoChoiceAndIsDull) {
    HoleVerdict verdict{};
    const HoleTrial trial = trial_of({}, verdict);

    EXPECT_FALSE(trial.poses_choice);
    EXPECT_EQ(verdict, HoleVerdict::dull);
    // The USGA's yardage ratings for 405 yards.
    EXPECT_NEAR(trial.scores[scratch_tester].strokes, 4.11, 0.4);
    EXPECT_NEAR(trial.scores[bogey_tester].strokes, 5.35, 0.4);
}

TEST(Playtest, WaterThatOnlyALongDriveReachesPosesAChoice) {
    HoleVerdict verdict{};
    const HoleTrial trial =
        trial_of({box_of(SurfaceId::water, {-150.0, -248.0}, {150.0, -228.0})}, verdict);

    EXPECT_TRUE(trial.poses_choice);
    EXPECT_EQ(verdict, HoleVerdict::sound);
}

TEST(Playtest, ACarryThatAnAmateurCannotMakeIsUnplayable) {
    HoleVerdict verdict{};
    const HoleTrial trial =
        trial_of({box_of(SurfaceId::water, {-150.0, -195.0}, {150.0, -8.0})}, verdict);

    EXPECT_EQ(verdict, HoleVerdict::unplayable);
    EXPECT_LT(trial.scores[scratch_tester].unfinished, 0.1);
    EXPECT_GT(trial.scores[bogey_tester].unfinished, 0.5);
}

}  // namespace
}  // namespace lipout
