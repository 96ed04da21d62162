#include <lipout/render/repainter.hpp>

#include <lipout/mesh/primitives.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

class Repainting : public testing::Test {
protected:
    static constexpr Vec2 viewport{800.0, 600.0};

    std::vector<AccumulationPass> next_passes() {
        return repainter.passes_for(frame, viewport, uploads);
    }

    void finish() {
        while (!next_passes().empty()) {
        }
    }

    Frame frame{.camera = {.eye = {0.0, 0.0, 20.0}, .target = {}},
                .instances = {{.mesh = std::make_shared<const Mesh>(cube(1.0))}}};
    Uploads uploads;
    Repainter repainter;
};

TEST_F(Repainting, MovingCameraCostsOneOpaquePassAFrame) {
    for (int step = 0; step < 3; ++step) {
        frame.camera.eye.x += 0.01;

        const std::vector<AccumulationPass> passes = next_passes();

        ASSERT_EQ(passes.size(), 1U);
        EXPECT_EQ(passes[0].area, (Box2{{}, viewport}));
        EXPECT_EQ(passes[0].opacity, 1.0);
    }
}

TEST_F(Repainting, CameraThatTurnsWhileLookingDownIsSeenToMove) {
    frame.camera = {.eye = 20.0 * up, .target = {0.0, 0.0, -0.001}};
    finish();

    frame.camera.target = {0.001, 0.0, 0.0};  // East is now at the top, where north was.

    EXPECT_FALSE(next_passes().empty());
}

TEST_F(Repainting, CameraThatLooksAtItsOwnEyeDoesNotFreezeThePicture) {
    frame.camera.target = frame.camera.eye;
    finish();

    frame.camera = {.eye = {9.0, 0.0, 9.0}, .target = {}};

    EXPECT_FALSE(next_passes().empty());
}

TEST_F(Repainting, DraftOfAFastCameraIsCoveredOnceItSlows) {
    finish();
    frame.camera.eye.x += 1.0;
    EXPECT_LT(next_passes().at(0).resolution, 1.0);

    const AccumulationPass next = next_passes().at(0);

    EXPECT_EQ(next.resolution, 1.0);
    EXPECT_EQ(next.opacity, 1.0);
    EXPECT_EQ(next.area, (Box2{{}, viewport}));
}

TEST_F(Repainting, PassesOfARestingCameraWeighTheSameAndDoNotMoveThePicture) {
    Vec2 mean_shift{9.0};
    for (int pass = 0; !repainter.finished() && pass < 9; ++pass) {
        const AccumulationPass next = next_passes().at(0);
        mean_shift = mix(mean_shift, next.shift, next.opacity);
    }

    EXPECT_TRUE(next_passes().empty());
    EXPECT_NEAR(length(mean_shift), 0.0, 1e-12);
}

TEST_F(Repainting, EqualMeshIsNoChangeAndAMovedOneIsASmallPatch) {
    finish();
    frame.instances[0].mesh = std::make_shared<const Mesh>(cube(1.0));
    uploads.free_unheld();
    EXPECT_TRUE(next_passes().empty());

    frame.instances[0].world_from_model[3].x = 0.5;
    const std::vector<AccumulationPass> passes = next_passes();

    ASSERT_EQ(passes.size(), 1U);
    EXPECT_TRUE(passes[0].area.contains(*project(frame.camera, viewport, {-0.5, 0.5, 0.5})));
    EXPECT_TRUE(passes[0].area.contains(*project(frame.camera, viewport, {1.0, -0.5, 0.5})));
    EXPECT_LT(passes[0].area.size().x, 70.0);  // 1.5 m is 56 pixels.
}

}  // namespace
}  // namespace lipout
