#include <render/studio.hpp>
#include <scene/sample_courses.hpp>

#include <lipout/mesh/primitives.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/lighting.hpp>

namespace lipout {
namespace {

class CourseImage : public Studio {
protected:
    /// The pixels that change from one state to another.
    int pixels_changed(const Camera& camera, const SceneState& from, const SceneState& to) {
        const Image before = draw(scene.frame(camera, viewport, from));
        const Image after = draw(scene.frame(camera, viewport, to));
        int changed = 0;
        for (std::size_t i = 0; i < before.cells().size(); ++i) {
            changed += std::abs(before.cells()[i].red - after.cells()[i].red) > 40 ? 1 : 0;
        }
        return changed;
    }

    /// With no markers of other tees on the ground that is looked at.
    static Course with_one_tee(Course course) {
        course.tee_sets = {{"back"}};
        return course;
    }

    CourseScene scene{shared_bake(with_one_tee(level_course()))};
    Vec3 cup = scene.course().holes[0].cup;
};

bool is_whitish(Color color) {
    return color.red > 150 && color.green > 150;
}

TEST_F(CourseImage, SandToTheRightOfTheHoleIsSeenOnTheRight) {
    const Frame frame =
        scene.frame({.eye = {0.0, 40.0, 0.0}, .target = {0.0, 0.0, -50.0}}, viewport, {});

    const Image image = draw(frame);

    EXPECT_TRUE(is_whitish(image(240, 120)));
    EXPECT_GT(image(80, 120).green, image(80, 120).red + 30);
}

TEST_F(CourseImage, BallIsAtLeastFourPixelsAcrossAt250Metres) {
    const Vec3 ball{0.0, ball_radius, -20.0};
    const Camera camera{.eye = ball + Vec3{0.0, 150.0, 200.0}, .target = ball};

    EXPECT_GE(pixels_changed(camera, {}, {.balls = {{ball}}}), 12);  // A disc 4 across has 12.6.
}

TEST_F(CourseImage, BallIsSeenToTurnAboutEachAxis) {
    const Vec3 ball{0.0, 1.0, -20.0};
    const Camera camera{.eye = ball + Vec3{0.1, 0.15, 0.2}, .target = ball};
    for (const Vec3 axis : {Vec3{1.0, 0.0, 0.0}, up, Vec3{0.0, 0.0, 1.0}}) {
        EXPECT_GT(
            pixels_changed(camera, {.balls = {{ball}}}, {.balls = {{ball, angleAxis(1.0, axis)}}}),
            60);
    }
}

TEST_F(CourseImage, BallInTheAirDarkensTheGroundUnderIt) {
    const Camera camera{.eye = {0.0, 2.0, -17.0}, .target = {0.0, 0.0, -20.0}};
    const auto darkest = [&](const SceneState& state) {
        return std::ranges::min(draw(scene.frame(camera, viewport, state)).cells(), {},
                                &Color::green)
            .green;
    };

    EXPECT_LT(darkest({.balls = {{{0.0, 5.0, -20.0}}}}), 0.85 * darkest({}));
}

TEST_F(CourseImage, CupIsAHoleWithTheBallSeenOnlyFromAbove) {
    const SceneState empty{.flagstick_in = false};
    const SceneState holed{.balls = {{cup + (ball_radius - cup_depth) * up}},
                           .flagstick_in = false};
    const Camera over{.eye = cup + Vec3{0.0, 0.5, 0.05}, .target = cup};
    const Camera aside{.eye = cup + Vec3{0.0, 0.15, 0.5}, .target = cup};
    const Frame frame = scene.frame(over, viewport, empty);

    EXPECT_LT(seen_at(draw(frame), frame, cup).green, 50);
    EXPECT_GT(pixels_changed(over, empty, holed), 250);
    EXPECT_EQ(pixels_changed(aside, empty, holed), 0);
}

TEST_F(CourseImage, FlagFliesDownwindAndWaves) {
    const Camera camera{.eye = cup + Vec3{0.0, 2.0, 2.5}, .target = cup + 2.0 * up};
    for (const double east : {-8.0, 8.0}) {
        const SceneState state{.wind = {east, 0.0, 0.0}};
        const Frame frame = scene.frame(camera, viewport, state);

        const Color cloth = seen_at(draw(frame), frame, cup + Vec3{east / 30.0, 1.92, 0.0});

        EXPECT_GT(cloth.red, 2 * cloth.green);
        EXPECT_GT(pixels_changed(camera, state, {.clock = 0.2, .wind = state.wind}), 10);
    }
}

TEST_F(CourseImage, TreeOfAnyKindFillsItsCrownAndShadesTheGroundFromNearAndFar) {
    const Vec3 sun = sun_over(scene.course());
    for (const TreeKind kind : {TreeKind::broadleaf, TreeKind::conifer, TreeKind::poplar}) {
        Course course = level_course();
        course.trees = {{{-20.0, -70.0}, kind, 14.0}};
        const CourseScene wooded{shared_bake(course), &scene};
        const Vec3 heart{-20.0, 7.0, -70.0};
        for (const double range : {30.0, 60.0}) {
            const Camera camera{.eye = heart + range * Vec3{0.0, 0.6, 0.8}, .target = heart};
            const Frame frame = wooded.frame(camera, viewport, {});
            const Image with = draw(frame);
            const Image without = draw(scene.frame(camera, viewport, {}));
            const auto share_of_red_at = [&](Vec3 point) {
                return 1.0 * seen_at(with, frame, point).red / seen_at(without, frame, point).red;
            };

            EXPECT_NE(seen_at(with, frame, heart), seen_at(without, frame, heart));
            const double sky = frame.sun.sky_light.x;
            EXPECT_NEAR(share_of_red_at(heart - sun * heart.y / sun.y),
                        std::sqrt(sky / (sky + frame.sun.light.x * sun.y)), 0.07);
            EXPECT_EQ(share_of_red_at(heart - Vec3{8.0, 0.0, 0.0}), 1.0);
        }
    }
}

TEST_F(CourseImage, StillWaterMirrorsABallOverIt) {
    renderer.set_quality(Quality::medium);
    Course course = level_course();
    course.regions[0].surface = SurfaceId::water;
    const CourseScene pond{shared_bake(course)};
    const Vec3 water = pond.course().world.ground_at({17.5, -50.0})->position;
    Frame frame = pond.frame({.eye = water + Vec3{0.0, 2.0, 9.0}, .target = water}, viewport, {});
    frame.instances.push_back({.mesh = std::make_shared<const Mesh>(translate(
                                   painted(uv_sphere(1.0), rgb(0xFF0000)), water + 1.5 * up))});

    const Image image = draw(frame);

    const Color image_of_ball = seen_at(image, frame, water - 1.5 * up);
    const Color beside_it = seen_at(image, frame, water + Vec3{2.5, -1.5, 0.0});
    EXPECT_GT(image_of_ball.red - image_of_ball.blue, beside_it.red - beside_it.blue + 30);
}

TEST_F(CourseImage, WallsAreDrawnInTheirColourAndGatesWhereTheClockSays) {
    Course course = level_course();
    course.walls = {
        {.rod = {.points = {{-1.0, -21.0}, {1.0, -21.0}}, .width = 0.3}, .color = rgb(0x2020E0)}};
    course.movers = {
        {.kind = MovingObstacle::Kind::gate, .spot = {{0.0, -20.0}}, .color = rgb(0xE02020)}};
    const CourseScene built{shared_bake(course)};
    for (const double clock : {0.0, 1.0, 4.0}) {
        const Frame frame = built.frame({.eye = {0.0, 4.0, -19.9}, .target = {0.0, 0.0, -20.0}},
                                        viewport, {.clock = clock});
        const Vec3 gate{pose_of_moving(built.course(), 0, clock) *
                        Vec4{built.course().moving[0].bounds.centre(), 1.0}};

        const Image image = draw(frame);

        EXPECT_GT(seen_at(image, frame, {0.0, 0.12, -21.0}).blue, 190);
        EXPECT_GT(seen_at(image, frame, gate).red, 170);
    }
}

TEST_F(CourseImage, HorizonIsClosedRoundAMeshOfAnySizeOrShape) {
    for (const double side : {1.0, 300.0, 20'000.0}) {
        for (const Mesh& mesh : {hilly_mesh(side, 12), disc(side / 2.0)}) {
            const CourseScene bare{shared_bake(course_on(translate(mesh, {5000.0, 0.0, 0.0})))};
            const Box3 box = bare.course().bounds;
            for (const double heading : {0.3, 2.4, 4.5}) {
                const Vec3 eye = at_height(plan(box.centre()), box.high.y + 2.0);
                Frame frame = bare.frame({eye, eye + heading_vector(heading), 1.4}, viewport, {});
                frame.sky = {rgb(0xFF00FF),  rgb(0xFF00FF),  rgb(0xFF00FF), 1e12,
                             faded({}, 0.0), faded({}, 0.0), faded({}, 0.0)};

                const Image image = draw(frame);

                const auto is_magenta = [](Color color) {
                    return color.red > 250 && color.green < 5;
                };
                EXPECT_TRUE(is_magenta(image(160, 0)));
                EXPECT_EQ(std::ranges::count_if(image.cells().subspan(320 * 121), is_magenta), 0)
                    << side << " m, heading " << heading;
            }
        }
    }
}

}  // namespace
}  // namespace lipout
