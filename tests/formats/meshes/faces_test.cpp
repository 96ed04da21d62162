#include <lipout/formats/meshes/faces.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>

#include <gtest/gtest.h>

#include <numeric>

namespace lipout {
namespace {

/// The area of the triangles that a face is cut into. It exceeds the face's own if one is flipped.
double area_when_cut(const std::vector<Vec3>& corners) {
    std::vector<std::uint32_t> face(corners.size());
    std::iota(face.begin(), face.end(), 0U);
    FaceCutter cutter;
    const std::span<const std::uint32_t> cut = cutter.cut(face, corners);
    EXPECT_EQ(cut.size(), 3 * (corners.size() - 2));
    double area = 0.0;
    for (std::size_t i = 0; i < cut.size(); i += 3) {
        area += length(
            cross(corners[cut[i + 1]] - corners[cut[i]], corners[cut[i + 2]] - corners[cut[i]]));
    }
    return area / 2.0;
}

TEST(Faces, StarInAnyPlaneIsCoveredExactly) {
    for (int seed = 0; seed < 200; ++seed) {
        Rng rng(seed);
        const int count = 4 + rng.below(40);
        const Quat tilt = normalize(Quat(rng.normal(), rng.normal(), rng.normal(), rng.normal()));
        std::vector<Vec3> corners;
        corners.reserve(count);
        for (int i = 0; i < count; ++i) {
            corners.push_back(tilt *
                              (rng.uniform(0.1, 1.0) * heading_vector(2.0 * pi * i / count)));
        }
        double area = 0.0;
        for (int i = 0; i < count; ++i) {
            area += length(cross(corners[i], corners[(i + 1) % count])) / 2.0;
        }

        EXPECT_NEAR(area_when_cut(corners), area, 1e-12) << "seed " << seed;
    }
}

TEST(Faces, CornersInLineAndRepeatedCornersAddNoArea) {
    EXPECT_DOUBLE_EQ(area_when_cut({{0, 0, 0},
                                    {1, 0, 0},
                                    {2, 0, 0},
                                    {2, 0, 0},
                                    {2, 0, 1},
                                    {1, 0, 1},
                                    {1, 0, 2},
                                    {0, 0, 2},
                                    {0, 0, 1}}),
                     3.0);
}

TEST(Faces, HoleReachedByACutStaysOpen) {
    const std::vector<Vec3> frame{{0, 0, 0}, {3, 0, 0}, {3, 0, 3}, {0, 0, 3}, {0, 0, 0},
                                  {1, 0, 1}, {1, 0, 2}, {2, 0, 2}, {2, 0, 1}, {1, 0, 1}};

    EXPECT_DOUBLE_EQ(area_when_cut(frame), 9.0 - 1.0);
}

TEST(Faces, TangleStillGivesTwoTrianglesFewerThanItsCorners) {
    Rng rng(3);
    std::vector<Vec3> tangle(500);
    for (Vec3& corner : tangle) {
        corner = {rng.uniform(), rng.uniform(), rng.uniform()};
    }

    EXPECT_GT(area_when_cut(tangle), 0.0);
}

}  // namespace
}  // namespace lipout
