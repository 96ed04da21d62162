#include "sketches.hpp"

#include <lipout/core/error.hpp>
#include <lipout/course/edits/edits.hpp>
#include <lipout/course/tees.hpp>

#include <gmock/gmock.h>

#include <cstddef>
#include <optional>

namespace lipout {
namespace {

/// Straight north for 300 m, over a lake if it has a width.
Course hole_over_water(double from, double width) {
    Course course{
        .ground = {.extent = {{-120.0, -340.0}, {120.0, 40.0}}, .surface = SurfaceId::fairway},
        .holes = {{.tee = Spot{}, .pins = {{{0.0, -300.0}}}}}};
    if (width > 0.0) {
        course.regions = {
            {SurfaceId::water,
             {{{-110.0, -from}, {110.0, -from}, {110.0, -from - width}, {-110.0, -from - width}},
              {},
              false}}};
    }
    return course;
}

TEST(Tees, CourseThatNamesNoneGetsThreeSetsDownToThreeQuarters) {
    const BakedCourse baked = bake(hole_over_water(0.0, 0.0));

    ASSERT_EQ(baked.tee_sets.size(), 3U);
    EXPECT_EQ(baked.holes[0].tees[0].position, baked.holes[0].tee);
    EXPECT_NEAR(length_of(baked, 1), 262.5, 4.0);
    EXPECT_NEAR(length_of(baked, 2), 225.0, 4.0);
    EXPECT_EQ(bake(carpet_yard()).tee_sets.size(), 1U);
}

TEST(Tees, ForwardOneGoesPastACarryThatAShortHitterCannotMake) {
    const BakedCourse baked = bake(hole_over_water(90.0, 110.0));
    EXPECT_LT(baked.holes[0].tees.back().position.z, -200.0);
}

TEST(Tees, SetIsAddedWhereTheShortestThatIsStatedLeavesSuchACarry) {
    Course course = hole_over_water(40.0, 110.0);
    course.tee_sets = {{"white"}, {"red"}};
    course.holes[0].tees = {{"red", {{0.0, -20.0}}}};

    const BakedCourse baked = bake(course);

    ASSERT_EQ(baked.tee_sets.size(), 3U);
    EXPECT_NEAR(length_of(baked, 1), 280.0, 1e-6);
    EXPECT_LT(tee_of(baked.holes[0], find_tee_set(baked, "forward").value_or(0)).position.z,
              -150.0);
}

TEST(Tees, LongestSetComesFirstButTheHolesOwnTeeStaysTheUsualOne) {
    Course course = hole_over_water(0.0, 0.0);
    course.tee_sets = {{"white"}, {"Black"}};
    course.holes[0].tees = {{"black", {{0.0, 25.0}}}};
    course.holes[0].pins.push_back({{0.0, -310.0}});

    const BakedCourse baked = with_chosen_pins(bake(course), [](const BakedHole&) { return 1; });

    EXPECT_NEAR(length_of(baked, 0), 335.0, 1e-6);
    EXPECT_EQ(find_tee_set(baked, "BLACK"), 0U);
    EXPECT_EQ(find_tee_set(baked, "back"), 0U);
    EXPECT_EQ(find_tee_set(baked, ""), 1U);
    EXPECT_EQ(find_tee_set(baked, "red"), std::nullopt);
}

TEST(Tees, FollowTheirSetWhenItIsRenamedOrRemoved) {
    Course course =
        with_added(hole_over_water(0.0, 0.0), TeeMark{{{0.0, -50.0}}, "forward"}, 0).course;

    course = with_tee_set(course, 2, {"red"});
    EXPECT_NEAR(length_of(bake(course), 2), 250.0, 1e-6);
    EXPECT_THROW(static_cast<void>(with_tee_set(course, 3, {"RED"})), Error);
    EXPECT_THAT(without_tee_set(course, 2).holes[0].tees, testing::IsEmpty());
}

TEST(Tees, EverySetCanBeAskedForByItsNameWhateverLiesBeyondIt) {
    Course course = hole_over_water(0.0, 0.0);
    course.tee_sets = {{"back"}, {"forward"}, {"front"}, {"tips"}};
    course.holes[0].tees = {
        {"tips", {{0.0, 25.0}}}, {"forward", {{0.0, -40.0}}}, {"front", {{0.0, -80.0}}}};

    const BakedCourse baked = bake(course);

    for (std::size_t set = 0; set < 4; ++set) {
        EXPECT_EQ(find_tee_set(baked, baked.tee_sets[set].name), set);
    }
}

}  // namespace
}  // namespace lipout
