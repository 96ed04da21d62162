#include <lipout/mesh/mesh.hpp>

#include "measures.hpp"

#include <lipout/core/units.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/mesh/primitives.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

TEST(Mesh, AddingShiftsIndicesPastSixteenBits) {
    const Mesh many{.vertices = std::vector<Vertex>(70'000)};

    const Mesh sum = add(many, cube(2.0));

    EXPECT_EQ(*std::ranges::min_element(sum.indices), 70'000U);
    EXPECT_NEAR(enclosed_volume(sum), 8.0, 1e-6);
}

TEST(Mesh, ThirdOfATurnAboutAnUnnormalisedDiagonalSwapsTheAxes) {
    const Mesh point{.vertices = {{.position = {1, 2, 3}, .normal = {1, 0, 0}}}};

    const Vertex turned = rotate(point, {5.0, 5.0, 5.0}, 2.0 * pi / 3.0).vertices[0];

    EXPECT_LT(distance(turned.position, Vec3f{3, 1, 2}), 1e-6F);
    EXPECT_LT(distance(turned.normal, Vec3f{0, 1, 0}), 1e-6F);
}

TEST(Mesh, TranslationMovesTheBoundsAndNotTheNormals) {
    const Mesh moved = translate(cube(2.0), {10.0, 20.0, 30.0});

    EXPECT_EQ(bounds_of(moved), (Box3{{9, 19, 29}, {11, 21, 31}}));
    EXPECT_NEAR(least_normal_agreement(moved), 1.0, 1e-6);
}

TEST(Mesh, NormalsOfAStretchedSphereAreTheGradientOfItsEllipsoid) {
    const Vec3 radii{3.0, 1.0, 0.5};
    for (const Vertex& vertex : scale(uv_sphere(1.0), radii).vertices) {
        const Vec3 gradient = Vec3{vertex.position} / (radii * radii);
        EXPECT_LT(distance(Vec3{vertex.normal}, normalize(gradient)), 1e-5);
    }
}

TEST(Mesh, MirrorImageStillFacesOutwards) {
    const Mesh mirrored = scale(cube(1.0), {-2.0, 1.0, 1.0});

    EXPECT_NEAR(enclosed_volume(mirrored), 2.0, 1e-6);
    EXPECT_NEAR(least_normal_agreement(mirrored), 1.0, 1e-6);
}

TEST(Normals, CornerOfASmoothCubePointsAlongItsDiagonalHoweverTheFacesAreSplit) {
    // Moving it first rounds the corners of the turned faces to the very same numbers.
    const Mesh smooth = with_creased_normals(translate(cube(2.0), Vec3{4.0}), pi);

    for (const Vertex& vertex : smooth.vertices) {
        EXPECT_LT(distance(vertex.normal, normalize(vertex.position - 4.0F)), 1e-6F);
    }
}

TEST(Normals, CreaseKeepsTheRimOfACylinderSharpAndItsSideSmooth) {
    Mesh bare = cylinder(1.0, 2.0, 24);
    for (Vertex& vertex : bare.vertices) {
        vertex = {.position = vertex.position};
    }
    const Mesh creased = with_creased_normals(bare, 30.0 * unit::degree);

    EXPECT_EQ(creased.vertices.size(), 2U * 24U + 2U * 25U);
    EXPECT_NEAR(least_normal_agreement(creased), std::cos(pi / 24.0), 1e-5);
    EXPECT_NEAR(least_normal_agreement(with_creased_normals(bare, 0.0)), 1.0, 1e-5);
}

TEST(Normals, TriangleWithNoAreaSpoilsNone) {
    Mesh mesh = rotate(square(1.0), {1.0, 0.0, 0.0}, pi / 2.0);
    mesh.indices.insert(mesh.indices.end(), {0, 0, 1});
    mesh.vertices[0].normal = {1, 0, 0};

    for (const Vertex& vertex : with_smooth_normals(mesh).vertices) {
        EXPECT_LT(distance(vertex.normal, Vec3f{0, 0, 1}), 1e-6F);
    }
}

}  // namespace
}  // namespace lipout
