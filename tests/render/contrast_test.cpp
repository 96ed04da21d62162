#include <render/studio.hpp>
#include <scene/sample_courses.hpp>

#include <lipout/presenter/preview.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>

namespace lipout {
namespace {

/// As WCAG 2 defines it, and the contrast ratio likewise.
double relative_luminance(Color color) {
    const auto linear = [](int level) {
        const double share = level / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

/// Of the lightest pixel and the darkest within `reach` of a place.
double contrast_about(const Image& image, Vec2 place, glm::ivec2 reach) {
    Box2 range;
    for (int row = -reach.y; row <= reach.y; ++row) {
        for (int column = -reach.x; column <= reach.x; ++column) {
            range.add(Vec2{relative_luminance(image.clamped(static_cast<int>(place.x) + column,
                                                            static_cast<int>(place.y) + row))});
        }
    }
    return (range.high.x + 0.05) / (range.low.x + 0.05);
}

class Contrast : public Studio {
protected:
    static constexpr Vec2 size{960.0, 540.0};  ///< The least that the HUD is laid out for.

    /// For a ball at a `place`, aimed north.
    void expect_contrast(const CourseScene& scene, Vec2 place) {
        const BakedCourse& course = scene.course();
        const Vec3 ball = course.world.ball_position_at(place).value();
        Frame frame = scene.frame(address_camera(course, ball, 0.0, 200.0, true), size,
                                  {.balls = {{ball}}, .quality = Quality::low});
        const Vec2 at_ball = project(frame.camera, size, ball).value();
        draw_preview(frame.overlay, frame.camera, size,
                     {.line = {ball, ball + Vec3{0.0, 0.0, -30.0}}});
        const Vec2 in_the_sky{200.0, 30.0};
        draw_strip(frame.overlay, box_around(in_the_sky, {200.0, 40.0}), 1.0);
        frame.overlay.text(in_the_sky, "HHHH", {30.0, theme::muted, Align::centre, Weight::bold});

        const Image image = renderer.picture(frame, 960, 540);

        // 3 is what WCAG asks of a graphic, and 4.5 of text. On sand, the ball has its shadow.
        EXPECT_GT(contrast_about(image, at_ball, {6, 6}), 3.0);
        EXPECT_GT(contrast_about(image, at_ball - Vec2{0.0, 30.0}, {3, 3}), 3.0);
        EXPECT_GT(contrast_about(image, in_the_sky, {20, 0}), 4.5);
    }
};

TEST_F(Contrast, BallAimLineAndHudKeepItInEveryClimateFromDawnToDusk) {
    Course course = level_course();
    course.regions.push_back(
        {SurfaceId::rough,
         {.outer = {{-59.0, -130.0}, {-10.0, -130.0}, {-10.0, 20.0}, {-59.0, 20.0}},
          .smooth = false}});
    constexpr std::array<Vec2, 3> fairway_waste_and_sand{
        {{0.0, -40.0}, {-45.0, -50.0}, {17.0, -46.0}}};
    for (std::size_t climate = 0; climate < climate_names.size(); ++climate) {
        course.climate = static_cast<Climate>(climate);
        BakedCourse baked = bake(course);
        std::optional<CourseScene> scene;
        // Hours of the night are taken as dawn and dusk.
        for (const Daylight daylight : {Daylight{0.0}, {12.0}, {17.0}, {24.0, true}}) {
            baked.daylight = daylight;
            scene =
                CourseScene(std::make_shared<const BakedCourse>(baked), scene ? &*scene : nullptr);
            for (const Vec2 place : fairway_waste_and_sand) {
                SCOPED_TRACE(testing::Message() << climate_names[climate] << " at " << daylight.hour
                                                << ", x " << place.x);
                expect_contrast(*scene, place);
            }
        }
    }
}

}  // namespace
}  // namespace lipout
