#include <lipout/physics/ball.hpp>
#include <lipout/scene/cameras.hpp>

#include <scene/sample_courses.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/mesh/primitives.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

constexpr Vec2 wide_viewport{1280.0, 720.0};

bool is_over_the_ground(const BakedCourse& course, const Camera& camera) {
    const auto ground = course.world.ground_at(plan(camera.eye));
    return !ground || camera.eye.y > ground->position.y + near_distance;
}

TEST(Cameras, AddressShowsTheBallCentredLowFromOverSteepGround) {
    const BakedCourse course = bake(course_on(hilly_mesh(60.0, 40)));
    Rng rng{1};
    for (int i = 0; i < 500; ++i) {
        const Vec3 ball =
            *course.world.ball_position_at({rng.uniform(1.0, 59.0), rng.uniform(1.0, 59.0)});

        const Camera camera =
            address_camera(course, ball, rng.uniform(-pi, pi), rng.uniform(0.0, 150.0));

        const Vec2 place = *project(camera, wide_viewport, ball) / wide_viewport;
        EXPECT_NEAR(place.x, 0.5, 1e-6);
        EXPECT_NEAR(place.y, 0.75, 0.1);
        EXPECT_TRUE(is_over_the_ground(course, camera));
        EXPECT_FALSE(course.world.raycast(camera.eye, ball));
    }
}

TEST(Cameras, AddressStaysUnderALowRoof) {
    const BakedCourse course = bake(course_on(add(square(40.0), translate(square(40.0), up))));

    const Camera camera = address_camera(course, 0.02 * up, 0.0, 200.0);

    EXPECT_GT(camera.eye.y, 0.0);
    EXPECT_LT(camera.eye.y, 1.0);
}

TEST(Cameras, FromALevelTeeTheHorizonIsNearMidHeight) {
    const Camera camera = tee_camera(bake(level_course()), 0);

    const Vec2 horizon = *project(camera, wide_viewport, camera.eye + Vec3{0.0, 0.0, -1e6});

    EXPECT_NEAR(horizon.y / wide_viewport.y, 0.45, 0.12);
}

TEST(Cameras, StandardViewsAreOverTheGroundAndShowTheirSubjectAtAnyScale) {
    for (const double side : {1.0, 50.0, 2000.0}) {
        const BakedCourse course = bake(course_on(hilly_mesh(side, 20)));
        const BakedHole& hole = course.holes[0];
        for (const Vec2 viewport : {wide_viewport, Vec2{400.0, 900.0}}) {
            const auto shows = [&](const Camera& camera, Vec3 point) {
                const auto pixel = project(camera, viewport, point);
                return is_over_the_ground(course, camera) && pixel &&
                       Box2{{}, viewport}.contains(*pixel);
            };
            EXPECT_TRUE(shows(tee_camera(course, 0), hole.tee));
            EXPECT_TRUE(shows(green_camera(course, 0), hole.cup));
            EXPECT_TRUE(shows(above_camera(course, 0, viewport), hole.tee));
            EXPECT_TRUE(shows(above_camera(course, 0, viewport), hole.cup));
        }
    }
}

TEST(AddressCamera, KeepsItsDistanceFromABallThatLiesAgainstALowWall) {
    Course course = level_course();
    course.walls = {{.rod = {.points = {{-1.0, -20.0}, {1.0, -20.0}}, .width = 0.1}}};
    const Vec3 ball{0.0, ball_radius, -20.05 - ball_radius};

    EXPECT_GT(distance(address_camera(bake(course), ball, 0.0, 2.0, true).eye, ball), 3.0);
}

}  // namespace
}  // namespace lipout
