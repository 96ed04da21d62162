#include <lipout/course/mowing.hpp>

#include <lipout/course/survey.hpp>
#include <support/terrains.hpp>

#include <gtest/gtest.h>

#include <array>
#include <map>

namespace lipout {
namespace {

const std::array<Hole, 1> hole_to_mow{{{.tee = Spot{{-20.0, 160.0}}, .pins = {{{30.0, -150.0}}}}}};

Terrain coarse_swells() {
    return square_terrain(
        600.0, 12, [](Vec2 point) { return 9.0 * std::sin(point.x / 70.0 + point.y / 90.0); });
}

std::optional<SurfaceId> surface_seen_at(const Terrain& terrain, Vec2 point) {
    return survey(terrain, {point - 0.001, point + 0.001}, 1).points(0, 0).surface;
}

TEST(Mowing, LawnsLieWhereAGolferExpectsThem) {
    const Terrain lawns = mown(coarse_swells(), hole_to_mow);

    EXPECT_EQ(surface_seen_at(lawns, {-20.0, 160.0}), SurfaceId::tee);
    EXPECT_EQ(surface_seen_at(lawns, {12.0, -40.0}), SurfaceId::fairway);
    EXPECT_EQ(surface_seen_at(lawns, {35.0, -145.0}), SurfaceId::green);
    EXPECT_EQ(surface_seen_at(lawns, {100.0, 0.0}), std::nullopt);
}

TEST(Mowing, GroundKeepsItsShape) {
    const Terrain before = coarse_swells();

    const Terrain after = mown(before, hole_to_mow);

    EXPECT_NEAR(surface_area(after), surface_area(before), 1e-6 * surface_area(before));
    EXPECT_LT(after.triangle_count(), 20'000);
    for (const TerrainPart& part : after.parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            ASSERT_NEAR(vertex.position.y, height_at(*before.field, plan(vertex.position)), 1e-4);
        }
    }
}

TEST(Mowing, NoCrackOpens) {
    // Inside the ground, each side of a triangle must be met by one that runs the other way.
    std::map<std::array<float, 4>, int> sides;
    for (const TerrainPart& part : mown(coarse_swells(), hole_to_mow).parts) {
        for (std::size_t i = 0; i < part.mesh.indices.size(); ++i) {
            const Vec3f a = part.mesh.vertices[part.mesh.indices[i]].position;
            const Vec3f b = part.mesh.vertices[part.mesh.indices[i - i % 3 + (i + 1) % 3]].position;
            ++sides[{a.x, a.z, b.x, b.z}];
            --sides[{b.x, b.z, a.x, a.z}];
        }
    }
    for (const auto& [side, unmet] : sides) {
        const bool on_border = std::max(std::abs(side[0]), std::abs(side[1])) == 300.0F;
        ASSERT_TRUE(unmet == 0 || on_border) << side[0] << ", " << side[1];
    }
}

TEST(Mowing, GroundThatNamesItsSurfaceIsLeftAlone) {
    Terrain sand = coarse_swells();
    sand.parts[0].surface = SurfaceId::sand;

    EXPECT_EQ(mown(sand, hole_to_mow), sand);
}

}  // namespace
}  // namespace lipout
