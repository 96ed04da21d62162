#include <lipout/view/camera.hpp>

#include <lipout/core/rng.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

constexpr Vec2 camera_viewport{800.0, 600.0};
constexpr Camera facing_north{.fov = pi / 2.0};

TEST(Camera, FacingNorthEastIsRightAndUpIsUp) {
    // At 90 degrees, a point as high as it is far lies on the top edge.
    const Vec2 pixel = *project(facing_north, camera_viewport, {5.0, 10.0, -10.0});

    EXPECT_NEAR(pixel.x, 400.0 + 150.0, 1e-9);
    EXPECT_NEAR(pixel.y, 0.0, 1e-9);
}

TEST(Camera, PointBehindHasNoPlace) {
    EXPECT_FALSE(project(facing_north, camera_viewport, {0.0, 0.0, 1.0}));
}

TEST(Camera, LookingStraightDownHasNorthAtTheTop) {
    const Camera camera{.eye = {0.0, 10.0, 0.0}, .target = {}, .fov = pi / 2.0};

    const Vec2 pixel = *project(camera, camera_viewport, {1.0, 0.0, -2.0});

    EXPECT_NEAR(pixel.x, 430.0, 1e-9);
    EXPECT_NEAR(pixel.y, 240.0, 1e-9);
}

TEST(Camera, RayThroughAPixelComesBackToIt) {
    const Camera camera{.eye = {5000.0, 3.0, -5000.0}, .target = {5010.0, 1.0, -4990.0}};
    Rng rng{1};
    for (int i = 0; i < 100; ++i) {
        const Vec2 pixel{rng.uniform(0.0, 800.0), rng.uniform(0.0, 600.0)};
        const CameraRay ray = ray_through(camera, camera_viewport, pixel);

        const Vec2 back = *project(camera, camera_viewport, ray.origin + 7.0 * ray.direction);

        EXPECT_LT(distance(back, pixel), 1e-6);
    }
}

TEST(Camera, LineThatPassesBehindIsCutInTwoNearThePicture) {
    const std::vector<Vec3> line{
        {-1.0, -1.0, -10.0}, {-1.0, -1.0, 10.0}, {1.0, -1.0, 10.0}, {1.0, -1.0, -10.0}};

    const auto stretches = project_polyline(facing_north, camera_viewport, line);

    ASSERT_EQ(stretches.size(), 2U);
    EXPECT_LT(distance(stretches[0].front(), {370.0, 330.0}), 1e-9);
    EXPECT_LT(distance(stretches[1].back(), {430.0, 330.0}), 1e-9);
    EXPECT_GT(stretches[0].back().y, 600.0);
    EXPECT_LT(stretches[0].back().y, 700.0);
}

TEST(Frustum, SeesEveryBoxWithAPointInThePicture) {
    const Camera camera{.eye = {1.0, 2.0, 3.0}, .target = {4.0, 1.0, -2.0}};
    const Frustum frustum{camera, camera_viewport};
    Rng rng{2};
    int unseen = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3 point{rng.uniform(-30.0, 30.0), rng.uniform(-30.0, 30.0),
                         rng.uniform(-30.0, 30.0)};
        const Box3 box{point - rng.uniform(), point + rng.uniform()};
        const auto pixel = project(camera, camera_viewport, point);
        if (pixel && Box2{{}, camera_viewport}.contains(*pixel)) {
            EXPECT_TRUE(frustum.may_see(box));
        }
        unseen += frustum.may_see(box) ? 0 : 1;
    }
    EXPECT_GT(unseen, 1600);  // The picture covers a twentieth of all directions.
}

}  // namespace
}  // namespace lipout
