#include <lipout/mesh/primitives.hpp>

#include "measures.hpp"

#include <lipout/core/units.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Primitives, EncloseTheVolumesOfTheirFormulas) {
    const double hexagon = 1.5 * std::sqrt(3.0);

    EXPECT_NEAR(enclosed_volume(cube(3.0)), 27.0, 1e-5);
    EXPECT_NEAR(enclosed_volume(cylinder(1.0, 2.0, 6)), hexagon * 2.0, 1e-5);
    EXPECT_NEAR(enclosed_volume(cone(1.0, 2.0, 6)), hexagon * 2.0 / 3.0, 1e-5);
    EXPECT_NEAR(enclosed_volume(truncated_cone(2.0, 1.0, 3.0, 6)), hexagon * 7.0, 1e-5);
    EXPECT_NEAR(enclosed_volume(uv_sphere(1.0, 128, 64)), 4.0 / 3.0 * pi, 0.005);
}

TEST(Primitives, HaveUnitNormalsOnTheFrontOfTrianglesWithArea) {
    for (const Mesh& mesh : {square(1.0), disc(1.0), cube(1.0), uv_sphere(2.0), cylinder(1.0, 3.0),
                             cone(1.0, 3.0), die(1.0)}) {
        EXPECT_GT(least_normal_agreement(mesh), 0.9);
        for (const Vertex& vertex : mesh.vertices) {
            EXPECT_TRUE(is_unit(Vec3{vertex.normal}));
        }
    }
}

TEST(Die, OppositeFacesAddUpToSeven) {
    const Color black = rgb(0x000000);
    const Mesh mesh = die(1.0, {}, black);
    const auto pip_vertices_facing = [&](Vec3f direction) {
        return std::ranges::count_if(mesh.vertices, [&](const Vertex& vertex) {
            return vertex.color == black && dot(vertex.normal, direction) > 0.999F &&
                   dot(vertex.position, direction) > 0.5F;
        });
    };
    const auto one_pip = pip_vertices_facing({0, 1, 0});

    ASSERT_GT(one_pip, 0);
    EXPECT_EQ(pip_vertices_facing({0, -1, 0}), 6 * one_pip);
    EXPECT_EQ(pip_vertices_facing({0, 0, 1}), 2 * one_pip);
    EXPECT_EQ(pip_vertices_facing({0, 0, -1}), 5 * one_pip);
    EXPECT_EQ(pip_vertices_facing({1, 0, 0}), 3 * one_pip);
    EXPECT_EQ(pip_vertices_facing({-1, 0, 0}), 4 * one_pip);
}

}  // namespace
}  // namespace lipout
