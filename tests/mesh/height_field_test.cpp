#include <lipout/mesh/height_field.hpp>

#include "measures.hpp"

#include <lipout/core/rng.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

template <typename Height>
HeightField field_of(Height height) {
    HeightField field{Grid<float>{7, 5}, {-6.0, 10.0}, {2.0, 3.0}};
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 7; ++column) {
            field.heights(column, row) =
                static_cast<float>(height(sample_position(field, column, row)));
        }
    }
    return field;
}

TEST(HeightField, HeightIsThatOfTheTriangleOverhead) {
    Rng rng{1};
    const HeightField field = field_of([&](Vec2) { return rng.uniform(-3.0, 3.0); });
    const Mesh mesh = terrain_mesh(field);

    ASSERT_EQ(mesh.triangle_count(), 2U * 6U * 4U);
    for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
        const auto [a, b, c] = triangle_at(mesh, i);
        const Vec3 point = mix(a, mix(b, c, rng.uniform()), rng.uniform());
        EXPECT_NEAR(height_at(field, plan(point)), point.y, 1e-9);
    }
}

TEST(HeightField, SlopingPlaneHasItsOwnNormalRightUpToTheBorder) {
    const Mesh mesh = terrain_mesh(field_of([](Vec2 p) { return 0.5 * p.x - 0.25 * p.y; }));

    EXPECT_NEAR(least_normal_agreement(mesh), 1.0, 1e-6);
    EXPECT_LT(distance(Vec3{mesh.vertices[0].normal}, normalize(Vec3{-0.5, 1.0, 0.25})), 1e-6);
}

TEST(HeightField, GroundPastTheBorderKeepsTheBorderHeight) {
    const HeightField field = field_of([](Vec2 p) { return p.x + p.y; });

    EXPECT_EQ(extent_of(field), (Box2{{-6, 10}, {6, 22}}));
    EXPECT_EQ(height_at(field, {1e30, 1e30}), 28.0);
    EXPECT_EQ(height_at(field, {-100.0, 11.5}), 5.5);
}

}  // namespace
}  // namespace lipout
