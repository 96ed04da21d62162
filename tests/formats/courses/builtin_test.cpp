#include <lipout/formats/courses/builtin.hpp>

#include <lipout/course/checks.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(BuiltinCourses, EveryHoleRunsFromATeeToPinsWhereABallCanRest) {
    ASSERT_GE(builtin_courses().size(), 3U);
    for (const BuiltinCourse& entry : builtin_courses()) {
        SCOPED_TRACE(entry.name);
        const BakedCourse baked = bake(builtin_course(entry.name).value());

        ASSERT_EQ(baked.holes.size(), baked.course.holes.size());
        for (const CourseFault& fault : check_course(baked)) {
            ADD_FAILURE() << fault.message;
        }
        if (baked.course.kind == CourseKind::minigolf) {
            continue;
        }
        for (const BakedHole& hole : baked.holes) {
            EXPECT_EQ(hole.par, par_for_length(hole.length));
            EXPECT_EQ(baked.world.ground_near(hole.tee).value().surface, SurfaceId::tee);
            for (const Vec3 pin : hole.pins) {
                const GroundPoint ground = baked.world.ground_near(pin).value();
                EXPECT_EQ(ground.surface, SurfaceId::green);
                EXPECT_TRUE(baked.world.holds_ball(ground));
            }
        }
    }
}

TEST(BuiltinCourses, UnknownNameGivesNothing) {
    EXPECT_FALSE(builtin_course("nowhere"));
}

}  // namespace
}  // namespace lipout
