#include <render/studio.hpp>

#include <lipout/core/error.hpp>
#include <lipout/mesh/height_field.hpp>
#include <lipout/mesh/primitives.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <functional>

namespace lipout {
namespace {

using Rendering = Studio;

constexpr Color pure_red = rgb(0xFF0000);
constexpr Color pure_blue = rgb(0x0000FF);

// Those in the full light of the studio: 255 times the root of 0.7.
constexpr Color lit_red = rgb(0xD50000);
constexpr Color lit_blue = rgb(0x0000D5);

/// What a colour of 255 shows in the studio, where the sun meets it at so much of its strength.
double lit_by(double sun) {
    return 255.0 * std::sqrt(0.175 + 0.525 * sun);
}

/// White light that stays under the tone curve's shoulder, a quarter of it from all round, in
/// clear air.
Frame studio_frame(Vec3 eye, Vec3 target, Vec3 sun = up) {
    return {.camera = {eye, target},
            .sun = {normalize(sun), Vec3{0.525}, Vec3{0.175}, Vec3{0.175}},
            .sky = {.haze_distance = 1e12, .cloud_light = faded({}, 0.0)}};
}

Instance placed_at(Mesh mesh, Vec3 position) {
    const auto shared = std::make_shared<const Mesh>(std::move(mesh));
    return {
        .mesh = shared, .world_from_model = glm::translate(Mat4{1.0}, position), .caster = shared};
}

TEST_F(Rendering, EachFaceOfTheDieIsAsBrightAsItsNormalSays) {
    const Vec3 sun = normalize(Vec3{0.3, 0.8, 0.5});
    const Quat turn = angleAxis(0.4, normalize(Vec3{1.0, 2.0, 3.0}));
    const Vec3 centre{7.0, 3.0, -9.0};
    // Once moved as a mesh and once by its matrix: normals must ignore translation in both.
    const Instance moved = placed_at(translate(rotate(die(1.0), {1.0, 2.0, 3.0}, 0.4), centre), {});
    Instance posed = placed_at(die(1.0), centre);
    posed.world_from_model *= mat4_cast(turn);

    for (const Instance& instance : {moved, posed}) {
        for (int face = 0; face < 6; ++face) {
            const Mat3 axes = mat3_cast(turn);
            const Vec3 normal = axes[face % 3] * (face < 3 ? 1.0 : -1.0);
            Frame frame = studio_frame(centre + 3.0 * normal + 0.1, centre, sun);
            frame.instances = {instance};
            const Vec3 clear_of_pips = centre + 0.5 * normal + 0.43 * axes[(face + 1) % 3];

            const Color seen = seen_at(draw(frame), frame, clear_of_pips);

            EXPECT_NEAR(seen.green, lit_by(std::max(dot(normal, sun), 0.0)), 1.5)
                << "face " << face;
        }
    }
}

TEST_F(Rendering, NormalsSurviveUnevenScalingAndMirroring) {
    Frame frame = studio_frame({0.0, 9.0, 1.0}, {});
    frame.instances = {placed_at(rotate(square(2.0), {0.0, 0.0, 1.0}, pi / 4.0), {})};
    frame.instances[0].world_from_model = glm::scale(Mat4{1.0}, {-3.0, 1.0, 1.0});

    // Stretching makes a slope of 1 in 1 into one of 1 in 3.
    EXPECT_NEAR(seen_at(draw(frame), frame, {}).green, lit_by(3.0 / std::sqrt(10.0)), 1.5);
}

TEST_F(Rendering, ShadowFallsWhereTheSunSaysAtEveryQualityAndRange) {
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        renderer.set_quality(quality);
        for (const double size : {1.0, 8.0, 40.0}) {  // One in each shadow map.
            Frame frame = studio_frame(size * Vec3{0.0, 8.0, 8.0}, {}, {1.0, 1.0, 0.0});
            frame.instances = {placed_at(square(20.0 * size), {}),
                               placed_at(cube(size), 3.0 * size * up)};

            const Image image = draw(frame);

            EXPECT_NEAR(seen_at(image, frame, {-3.0 * size, 0.0, 0.0}).green, lit_by(0.0), 1.5);
            EXPECT_NEAR(seen_at(image, frame, {3.0 * size, 0.0, 0.0}).green, lit_by(std::sqrt(0.5)),
                        1.5);
        }
    }
}

TEST_F(Rendering, KeptShadowsFollowWhatMovesOrIsMoved) {
    for (const bool moving : {true, false}) {
        Frame frame = studio_frame({0.0, 8.0, 8.0}, {});
        frame.instances = {placed_at(square(20.0), {}), placed_at(cube(1.0), {-2.0, 3.0, 0.0})};
        frame.instances[1].moving = moving;
        EXPECT_LT(seen_at(draw(frame), frame, {-2.0, 0.0, 0.0}).green, lit_by(0.03));

        frame.instances[1].world_from_model[3].x = 2.0;
        const Image image = draw(frame);

        EXPECT_GT(seen_at(image, frame, {-2.0, 0.0, 0.0}).green, lit_by(0.97));
        EXPECT_LT(seen_at(image, frame, {2.0, 0.0, 0.0}).green, lit_by(0.03));
    }
}

TEST_F(Rendering, VerticesPastThe65536thAreDrawnInTheirPlace) {
    Mesh mesh = terrain_mesh({.heights = Grid<float>{300, 300}});
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        mesh.vertices[i].color = i > 65'535 ? pure_red : pure_blue;
    }
    Frame frame = studio_frame({150.0, 400.0, 150.0}, {150.0, 0.0, 150.0});
    frame.instances = {{.mesh = std::make_shared<const Mesh>(std::move(mesh))}};

    const Image image = draw(frame);

    EXPECT_EQ(seen_at(image, frame, {150.0, 0.0, 20.0}), lit_blue);
    EXPECT_EQ(seen_at(image, frame, {150.0, 0.0, 280.0}), lit_red);
}

TEST_F(Rendering, FacingNorthEastIsOnTheRightAndTheSkyAtTheTop) {
    Frame frame = studio_frame({}, {0.0, 0.0, -1.0}, {0.0, 0.0, 1.0});
    frame.instances = {placed_at(painted(cube(2.0), pure_red), {3.0, -2.0, -10.0})};

    const Image image = draw(frame);

    EXPECT_EQ(image(256, 184), lit_red);  // 290 pixels of focal length, 9 m away.
    EXPECT_NE(image(64, 184), lit_red);
    EXPECT_GT(image(256, 5).blue, image(256, 5).red + 50);
}

TEST_F(Rendering, DepthTellsSurfacesApartFromCentimetresToKilometresFarFromTheOrigin) {
    const Vec3 eye{5000.0, 0.0, -5000.0};
    for (const double range : {0.05, 5.0, 8000.0}) {
        Frame frame = studio_frame(eye, eye - up);
        frame.instances = {
            placed_at(painted(square(4.0 * range), pure_red), eye - range * up),
            placed_at(painted(square(4.0 * range), pure_blue), eye - 1.0001 * range * up)};

        EXPECT_EQ(count_pixels(draw(frame), [](Color color) { return color == lit_red; }),
                  320 * 240)
            << range << " m";
    }
}

TEST_F(Rendering, EveryQualityBlendsThePixelsOfASlantedEdge) {
    Frame frame = studio_frame(5.0 * up, {});
    frame.instances = {placed_at(painted(rotate(square(2.0), up, 0.3), pure_red), {}),
                       placed_at(painted(square(20.0), pure_blue), -up)};

    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        renderer.set_quality(quality);

        const int blended =
            count_pixels(draw(frame), [](Color c) { return c.red > 40 && c.blue > 40; });

        EXPECT_GT(blended, 250);  // The edge is 460 pixels long.
    }
}

TEST_F(Rendering, KeptPictureIsTheSameAsAFreshOneAfterAnyChange) {
    Frame frame = studio_frame({0.0, 8.0, 8.0}, {}, {1.0, 2.0, 0.5});
    frame.instances = {placed_at(square(20.0), {}), placed_at(cube(0.5), {-2.0, 2.0, 0.0}),
                       placed_at(die(1.0), {3.0, 0.5, 2.0})};
    const std::vector<std::function<void()>> changes{
        [&] { frame.instances[1].world_from_model[3].x += 0.7; },
        [&] { frame.instances[2].material.tint = pure_red; },
        [&] { frame.instances[2].mesh = std::make_shared<const Mesh>(uv_sphere(0.6)); },
        [&] { frame.instances[1].caster = nullptr; },
        [&] {
            frame.instances.push_back(placed_at(cube(1.0), {9.0, 6.0, 1.0}));
        },  // Out of view.
        [&] { frame.instances.erase(frame.instances.begin() + 2); },
        [&] { frame.sun.light.x = 0.3; },
        [&] { frame.camera.eye.x += 0.01; }};
    static_cast<void>(draw(frame));
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i]();

        const Image kept = draw(frame);
        static_cast<void>(draw({}));  // Nothing of the scene is left.

        EXPECT_TRUE(kept == draw(frame)) << "change " << i;
    }
}

TEST_F(Rendering, TextureHasItsTopRowAtVZero) {
    Image picture{8, 8, pure_blue};
    std::fill_n(picture.cells().begin(), 32, pure_red);
    Frame frame = studio_frame(3.0 * up, {});
    frame.instances = {placed_at(square(2.0), {})};
    frame.instances[0].material.texture = std::make_shared<const Image>(picture);

    const Image image = draw(frame);

    EXPECT_EQ(seen_at(image, frame, {0.0, 0.0, -0.5}), lit_red);
    EXPECT_EQ(seen_at(image, frame, {0.0, 0.0, 0.5}), lit_blue);
}

TEST_F(Rendering, FrameWithNoInstancesIsItsOverlayOnItsBackground) {
    Frame frame{.background = pure_blue};
    frame.overlay.fill_box({{10.0, 10.0}, {30.0, 20.0}}, pure_red);
    frame.overlay.fill_box({{50.0, 10.0}, {70.0, 20.0}}, faded(pure_red, 0.5));

    const Image image = draw(frame);

    EXPECT_EQ(image(10, 10), pure_red);
    EXPECT_EQ(image(9, 10), pure_blue);
    EXPECT_NEAR(image(60, 15).red, 127, 1);
    EXPECT_NEAR(image(60, 15).blue, 128, 1);
    EXPECT_EQ(image(60, 15).alpha, 255);
}

TEST_F(Rendering, SurvivesEverySizeOfFramebuffer) {
    Frame frame = studio_frame(up, {});
    frame.instances = {placed_at(painted(square(50.0), pure_red), {}), placed_at({}, {})};

    renderer.draw(frame, 0, 0);
    EXPECT_TRUE(renderer.picture(frame, 0, 9).cells().empty());
    EXPECT_EQ(renderer.picture(frame, 1, 1)(0, 0), lit_red);
    EXPECT_THROW(static_cast<void>(renderer.picture(frame, 1'000'000, 1)), Error);
    EXPECT_EQ(renderer.picture(frame, 40, 90)(39, 89), lit_red);
}

TEST_F(Rendering, FreesWhatNobodyHolds) {
    Frame frame = studio_frame(3.0 * up, {});
    frame.instances = {placed_at(square(1.0), {})};
    frame.instances[0].material.texture = std::make_shared<const Image>(2, 2);
    draw(frame);
    const std::size_t before = renderer.live_objects();

    frame.instances.push_back(placed_at(cube(1.0), {}));
    frame.instances[1].material.texture = std::make_shared<const Image>(2, 2);
    draw(frame);
    EXPECT_EQ(renderer.live_objects(), before + 4);  // Two buffers, their layout and a texture.

    frame.instances.pop_back();
    draw(frame);
    EXPECT_EQ(renderer.live_objects(), before);
}

}  // namespace
}  // namespace lipout
