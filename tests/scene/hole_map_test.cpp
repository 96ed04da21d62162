#include <lipout/scene/hole_map.hpp>

#include <lipout/scene/course_scene.hpp>
#include <lipout/shapes/polygon.hpp>
#include <scene/sample_courses.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace lipout {
namespace {

TEST(HoleMap, HasTheTeeBelowTheCupAndRightOnTheRight) {
    for (const bool reversed : {false, true}) {
        Course course = level_course();
        if (reversed) {
            std::swap(*course.holes[0].tee, course.holes[0].pins[0]);
        }
        const BakedCourse baked = bake(course);

        const HoleMap map = hole_map(CourseScene(std::make_shared<BakedCourse>(baked)), 0, 60, 100);

        const Vec2 tee = map.picture_from_plan(plan(baked.holes[0].tee));
        const Vec2 cup = map.picture_from_plan(plan(baked.holes[0].cup));
        const Vec2 sand = map.picture_from_plan({17.5, -50.0});
        EXPECT_TRUE(0.0 < cup.y && cup.y < 0.3 && 0.7 < tee.y && tee.y < 1.0);
        EXPECT_EQ(sand.x > 0.5, !reversed);
        const glm::ivec2 pixel{sand * Vec2{60.0, 100.0}};
        EXPECT_GT((*map.picture)(pixel.x, pixel.y).red, 200);
        EXPECT_LT((*map.picture)(59 - pixel.x, pixel.y).red, 130);
        EXPECT_LT(distance(map.plan_from_picture(sand), {17.5, -50.0}), 1e-9);
    }
}

TEST(HoleMap, DesertIsBrownAwayFromPlayAndGreenOnIt) {
    Course course = level_course();
    course.climate = Climate::desert;
    course.ground.surface = SurfaceId::rough;
    course.regions.push_back({SurfaceId::green, {regular_polygon({0.0, -100.0}, 10.0, 8)}});
    const CourseScene scene(std::make_shared<BakedCourse>(bake(course)));

    const HoleMap map = hole_map(scene, 0, 60, 100);

    const glm::ivec2 cup{map.picture_from_plan(plan(scene.course().holes[0].cup)) * Vec2{60, 100}};
    EXPECT_LT((*map.picture)(cup.x, cup.y).red, (*map.picture)(cup.x, cup.y).green);
    EXPECT_GT((*map.picture)(1, 95).red, (*map.picture)(1, 95).green);
}

TEST(HoleMap, TheLandIsSurveyedAgainWhenOnlyATeeMoves) {
    BakedCourse baked = bake(level_course());
    const CourseScene first(std::make_shared<BakedCourse>(baked));
    const CourseScene same(std::make_shared<BakedCourse>(baked), &first);

    baked.holes[0].tee.x += 10.0;
    const CourseScene moved(std::make_shared<BakedCourse>(baked), &first);

    EXPECT_EQ(same.land().picture, first.land().picture);
    EXPECT_NE(moved.land().picture, first.land().picture);
}

TEST(HoleMap, TheLandIsTheSameWhicheverPinIsCut) {
    Course course = level_course();
    course.holes[0].pins.push_back({course.holes[0].pins[0].position + Vec2{6.0, 0.0}});
    const auto usual = std::make_shared<BakedCourse>(bake(course));
    const auto today = std::make_shared<BakedCourse>(
        with_chosen_pins(*usual, [](const BakedHole&) { return 1U; }));
    const CourseScene first(usual);

    EXPECT_NE(today->holes[0].cup, usual->holes[0].cup);
    EXPECT_EQ(CourseScene(today, &first).land().picture, first.land().picture);
    EXPECT_TRUE(std::ranges::equal(CourseScene(today).land().picture->cells(),
                                   first.land().picture->cells()));
}

}  // namespace
}  // namespace lipout
