#include <lipout/course/edits/edits.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/edits/history.hpp>
#include <lipout/course/edits/sculpting.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

const std::vector<Vec2> lane_corners{{0, 0}, {4, 0}, {4, 2}, {0, 2}};

Addition course_with_lane() {
    return with_furnished(blank_course(CourseKind::minigolf), Wall{{lane_corners, 0.1, true}}, 0);
}

Region square_region(SurfaceId surface, Vec2 middle, double half) {
    return {surface, {regular_polygon(middle, half * std::sqrt(2.0), 4)}};
}

/// A small golf course with no swells.
Course level_field() {
    Course course = blank_course(CourseKind::golf);
    course.ground = {.extent = {{-32, -32}, {32, 32}}};
    return course;
}

double height_after(const Course& course, Vec2 point) {
    return bake(course).world.ground_at(point).value_or(GroundPoint{Vec3{-1e9}}).position.y;
}

Course stroked(const Course& course, GroundBrush brush, const std::vector<Vec2>& stroke) {
    return sculpted(course, brush, stroke, bake(course));
}

TEST(Edits, ClosedWallBringsACarpetThatFollowsItAndGoesWithIt) {
    const auto [course, id] = course_with_lane();
    ASSERT_EQ(course.regions.size(), 1U);
    EXPECT_EQ(course.regions[0].surface, SurfaceId::carpet);

    const Course moved = with_item(course, id, moved_by(course.walls[0], {30, 0}));

    EXPECT_EQ(moved.regions[0].area.outer[2], (Vec2{34, 2}));
    EXPECT_TRUE(moved.ground.extent.contains({35, 2}));
    EXPECT_TRUE(without_item(moved, id).regions.empty());
}

TEST(Edits, SmallThingsArePickedBeforeWhatTheyStandOn) {
    const Course course = with_added(course_with_lane().course, TeeMark{{{1, 1}}}, 0).course;
    const auto kind_at = [&](Vec2 point) {
        return item_near(course, point, 0.1).value_or(ItemId{99}).kind;
    };

    EXPECT_EQ(kind_at({1.05, 1}), kind_of<TeeMark>());
    EXPECT_EQ(kind_at({2, 0.14}), kind_of<Wall>());
    EXPECT_EQ(kind_at({2, 1}), kind_of<Region>());
    EXPECT_EQ(kind_at({2, -0.16}), 99U);
}

TEST(Edits, QuarterTurnTakesNorthToEast) {
    const CourseItem wall = turned_by(Wall{{{{0, 1}, {0, -1}}}}, pi / 2.0);
    EXPECT_LT(distance(lines_of(wall)[0].points[1], Vec2{1, 0}), 1e-12);
    EXPECT_DOUBLE_EQ(std::get<MovingObstacle>(turned_by(MovingObstacle{}, 1.0)).heading, 1.0);
}

TEST(Edits, FirstTeeAndCupOfAGolfHoleGetTheirGrassAndALaterFairwayGoesUnderIt) {
    Course course = with_furnished(level_field(), TeeMark{{{-20, 0}}}, 0).course;
    course = with_furnished(course, PinMark{{{10, 0}}}, 0).course;
    course = with_added(course, square_region(SurfaceId::fairway, {}, 22.0), 0).course;

    const BakedCourse baked = bake(course);
    EXPECT_EQ(course.holes[0].par, 3);
    EXPECT_EQ(baked.world.ground_at({-20, 0})->surface, SurfaceId::tee);
    EXPECT_EQ(baked.world.ground_at({10, 0})->surface, SurfaceId::green);
    EXPECT_EQ(baked.world.ground_at({-10, 12})->surface, SurfaceId::fairway);
}

TEST(Edits, HolesKeepTheirNumbersInTheOrderOfPlay) {
    const Course nine{.holes = {{10, "a"}, {11, "b"}, {12, "c"}}};
    const auto card = [](const Course& course) {
        std::string text;
        for (const Hole& hole : course.holes) {
            text += std::to_string(hole.number) + hole.name + ' ';
        }
        return text;
    };
    EXPECT_EQ(card(with_new_hole(nine, 1)), "10a 11 12b 13c ");
    EXPECT_EQ(card(without_hole(nine, 0)), "10b 11c ");
    EXPECT_EQ(card(with_holes_swapped(nine, 1, 2)), "10a 11c 12b ");
}

TEST(Sculpting, BrushesRaiseLowerSmoothAndFlatten) {
    using Kind = GroundBrush::Kind;
    const Course hill = stroked(level_field(), {Kind::raise, 8.0, 2.0}, {{0, 0}});
    EXPECT_NEAR(height_after(hill, {0, 0}), 2.0, 0.02);
    EXPECT_EQ(height_after(hill, {14, 0}), 0.0);
    EXPECT_NEAR(height_after(stroked(hill, {Kind::lower, 8.0, 3.0}, {{0, 0}}), {0, 0}), -1.0, 0.02);
    EXPECT_NEAR(height_after(stroked(hill, {Kind::smooth, 16.0}, {{0, 0}}), {0, 0}), 0.8, 0.02);
    EXPECT_NEAR(height_after(stroked(hill, {Kind::flatten, 8.0}, {{0, 0}, {20, 0}}), {15, 1}), 2.0,
                0.02);
}

TEST(Sculpting, SmoothingLeavesAnEvenSlopeAlone) {
    Course slope = level_field();
    slope.ground.landforms = {{Landform::Kind::level, {{0, 0}}, 200.0, 100.0, 0.0, {0.1, -0.05}}};
    const Course smoothed = stroked(slope, {GroundBrush::Kind::smooth, 10.0}, {{0, 0}, {9, 3}});
    EXPECT_NEAR(height_after(smoothed, {4, -2}), 0.5, 1e-4);
}

TEST(CourseHistory, ADragIsOneStepAndAnEditAfterAnUndoEndsTheRedos) {
    CourseHistory history{Course{.name = "a"}};
    history.preview({.name = "b"});
    history.preview({.name = "c"});
    EXPECT_TRUE(history.commit("drag"));
    const std::uint64_t dragged = history.revision();
    history.preview({.name = "d"});
    history.preview({.name = "c"});
    EXPECT_FALSE(history.commit("there and back"));
    EXPECT_EQ(history.revision(), dragged);

    history.undo();
    EXPECT_EQ(history.present().name, "a");
    EXPECT_EQ(history.redo_label(), "drag");
    history.preview({.name = "e"});
    history.commit("other");
    EXPECT_FALSE(history.can_redo());
    EXPECT_NE(history.revision(), dragged);
}

}  // namespace
}  // namespace lipout
