#include <lipout/mesh/extrusion.hpp>

#include "measures.hpp"

#include <lipout/shapes/clipping.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Extrusion, FrameEnclosesItsAreaTimesItsHeightAndFacesOutwards) {
    const Shapes frame{{{{0, 0}, {5, 0}, {5, 4}, {0, 4}}, {{{1, 1}, {1, 3}, {2, 3}, {2, 1}}}}};

    const Mesh solid = extrude(frame, 1.0, 3.0);

    EXPECT_NEAR(enclosed_volume(solid), 18.0 * 2.0, 1e-5);
    EXPECT_NEAR(least_normal_agreement(solid), 1.0, 1e-6);
    EXPECT_EQ(bounds_of(solid), (Box3{{0, 1, 0}, {5, 3, 4}}));
}

TEST(Extrusion, RoundWallIsShadedAsACylinder) {
    const Mesh sides = side_mesh(outline_of({regular_polygon({}, 2.0, 32), 0.2, true}), 0.0, 1.0);

    for (const Vertex& vertex : sides.vertices) {
        const Vec2 place = plan(Vec3{vertex.position});
        EXPECT_NEAR(dot(plan(Vec3{vertex.normal}), normalize(place)), length(place) > 2 ? 1 : -1,
                    1e-4);
    }
}

}  // namespace
}  // namespace lipout
