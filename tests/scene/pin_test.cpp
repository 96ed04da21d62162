#include <lipout/scene/furniture.hpp>
#include <lipout/scene/pin.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

namespace lipout {
namespace {

TEST(TeeMarkers, StandInsideANarrowLane) {
    for (const double half_width : {0.26, 0.3, 0.35, 1.0}) {
        const std::vector<Vec2> lane{
            {-half_width, 1.0}, {-half_width, -3.0}, {half_width, -3.0}, {half_width, 1.0}};
        const BakedCourse course =
            bake({.kind = CourseKind::minigolf,
                  .ground = {.extent = {{-2.0, -4.0}, {2.0, 2.0}}, .surface = SurfaceId::carpet},
                  .walls = {{.rod = {lane, 0.1, true}, .height = 0.09}},
                  .holes = {{.tee = Spot{}, .pins = {{.position = {0.0, -2.0}}}}}});

        const std::vector<Instance> markers = tee_markers(course, course.holes[0]);

        ASSERT_EQ(markers.size(), 2U) << half_width;
        for (const Instance& marker : markers) {
            // Half of the wall, and half of the diagonal of a 6 cm die.
            EXPECT_LT(std::abs(marker.world_from_model[3].x), half_width - 0.05 - 0.042);
        }
    }
}

}  // namespace
}  // namespace lipout
