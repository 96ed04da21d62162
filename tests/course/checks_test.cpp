#include <lipout/course/checks.hpp>

#include "sketches.hpp"

#include <gtest/gtest.h>

namespace lipout {
namespace {

/// The faults of a yard full of hazards, with a hole from a clear tee to `pin`.
std::string faults_with_cup_at(const Spot& pin) {
    Course course = carpet_yard();
    course.ground.landforms = {{.spine = {{-6.0, -6.0}}, .radius = 3.0, .height = 1.0}};
    course.regions = {{SurfaceId::water, round_area({6.0, 6.0}, 2.0)},
                      {SurfaceId::out_of_bounds, round_area({-6.0, 6.0}, 1.0)}};
    course.walls = {{.rod = {{{0, -9}, {0, -5}}, 0.3}}};
    course.tracks = {{Track::Kind::bridge, {{{3, 0}, {7, 0}}, 1.0}}};
    course.trees = {{{8.0, -8.0}}};
    course.holes = {{.number = 4, .tee = Spot{}, .pins = {pin}}};
    std::string messages;
    for (const CourseFault& fault : check_course(bake(course))) {
        EXPECT_EQ(fault.place, pin.position);
        messages += fault.message;
    }
    return messages;
}

TEST(Checks, CupIsFineInTheOpenAndUnderABridge) {
    EXPECT_EQ(faults_with_cup_at({{0.25, -7.0}}), "");
    EXPECT_EQ(faults_with_cup_at({{5.0, 0.1}, 0.0}), "");
}

TEST(Checks, EachBadPlaceForACupIsNamed) {
    const std::string in_wall = "Hole 4: the cup is inside a wall or another solid";
    EXPECT_EQ(faults_with_cup_at({{0.0, -7.0}}), in_wall);
    EXPECT_EQ(faults_with_cup_at({{0.18, -7.0}}), in_wall);
    EXPECT_EQ(faults_with_cup_at({{6.0, 6.0}}), "Hole 4: the cup is in water");
    EXPECT_EQ(faults_with_cup_at({{-6.0, 6.0}}), "Hole 4: the cup is out of bounds");
    EXPECT_EQ(faults_with_cup_at({{8.1, -8.0}}), "Hole 4: the cup is inside a tree");
    EXPECT_EQ(faults_with_cup_at({{11.0, 0.0}}), "Hole 4: the cup is off the ground");
    // Half way down, a smooth step falls by 1.5 times its height over its width.
    EXPECT_EQ(faults_with_cup_at({{-4.5, -6.0}}),
              "Hole 4: the cup is on a slope of 50%, where no ball can rest");
}

TEST(Checks, MissingTeesCupsAndHolesAreNamed) {
    Course course = carpet_yard();
    EXPECT_EQ(check_course(bake(course)).at(0).message, "The course has no holes");

    course.holes = {{.number = 1, .tee = Spot{}}, {.number = 2, .pins = {Spot{}}}};
    const std::vector<CourseFault> faults = check_course(bake(course));
    ASSERT_EQ(faults.size(), 2U);
    EXPECT_EQ(faults[0].message, "Hole 1 has no cup");
    EXPECT_EQ(faults[1].message, "Hole 2 has no tee");
    EXPECT_EQ(faults[1].hole, 1U);
}

}  // namespace
}  // namespace lipout
