#include <render/studio.hpp>
#include <scene/sample_courses.hpp>

#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>

#include <malloc.h>

namespace lipout {
namespace {

using TerrainImage = Studio;

constexpr Camera over_the_origin{.eye = {0.0, 30.0, 0.0}, .target = {}};

TEST_F(TerrainImage, ImportedColoursAndTexturesAreKept) {
    const auto part_at = [](double x) { return translate(square(10.0), {x, 0.0, 0.0}); };
    const Course course{
        .terrain =
            Terrain{.parts = {{.mesh = painted(part_at(-10.0), rgb(0xC00000)), .own_colors = true},
                              {.mesh = part_at(0.0)},
                              {.mesh = part_at(10.0),
                               .texture = std::make_shared<const Image>(4, 4, rgb(0x0000C0))}}},
        .ground = {.surface = SurfaceId::fairway}};
    const Frame frame = CourseScene{shared_bake(course)}.frame(over_the_origin, viewport, {});

    const Image image = draw(frame);

    EXPECT_NEAR(seen_at(image, frame, {-10.0, 0.0, 0.0}).red, 0xC0, 8);
    EXPECT_LT(seen_at(image, frame, {-10.0, 0.0, 0.0}).green, 8);
    EXPECT_GT(seen_at(image, frame, {}).green, seen_at(image, frame, {}).red + 30);
    EXPECT_NEAR(seen_at(image, frame, {10.0, 0.0, 0.0}).blue, 0xC0, 8);
    EXPECT_LT(seen_at(image, frame, {10.0, 0.0, 0.0}).green, 8);
}

TEST_F(TerrainImage, GroundWoundUpsideDownLooksTheSame) {
    const auto middle_of = [&](const Mesh& mesh) {
        return draw(CourseScene{shared_bake(course_on(mesh))}.frame(over_the_origin, viewport, {}))(
            150, 110);
    };

    EXPECT_NEAR(middle_of(rotate(square(20.0), {1.0, 0.0, 0.0}, pi)).green,
                middle_of(square(20.0)).green, 3);
}

TEST_F(TerrainImage, RoofShadesTheFloorUnderIt) {
    const Vec3 sun = sun_direction(latitude_of({}), Daylight{}.hour);
    const Mesh mesh = add(square(40.0), translate(square(4.0), 8.0 * sun / sun.y));
    Course course = course_on(mesh);
    course.ground.surface = SurfaceId::path;  // It is of one colour all over.
    const Frame frame = CourseScene{shared_bake(course)}.frame(over_the_origin, viewport, {});

    const Image image = draw(frame);

    const double share =
        1.0 * seen_at(image, frame, {}).green / seen_at(image, frame, {4.0, 0.0, 0.0}).green;
    const double sky = frame.sun.sky_light.y;
    EXPECT_NEAR(share, std::sqrt(sky / (sky + frame.sun.light.y * sun.y)), 0.1);
}

TEST_F(TerrainImage, TwoHundredSwapsLeaveMemoryAndGlObjectsLevel) {
    const std::array courses{shared_bake(course_on(hilly_mesh(200.0, 50))),
                             shared_bake(level_course())};
    std::size_t objects = 0;
    std::vector<double> bytes;
    for (int swap = 0; swap < 210; ++swap) {
        const CourseScene scene{courses[swap % 2]};
        const SceneState state{.balls = {{scene.course().holes[0].tee}}, .quality = Quality::low};
        static_cast<void>(renderer.picture(
            scene.frame(tee_camera(scene.course(), 0), {32.0, 18.0}, state), 32, 18));
        if (swap == 9) {
            objects = renderer.live_objects();
        }
        if (swap % 20 == 9) {
            EXPECT_EQ(renderer.live_objects(), objects);
            bytes.push_back(static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd));
        }
    }

    // The driver's own pools swing by about 3 MB. One scene holds megabytes, so a leak would be
    // hundreds.
    EXPECT_LT(bytes.back(), bytes.front() + 10'000'000.0);
}

}  // namespace
}  // namespace lipout
