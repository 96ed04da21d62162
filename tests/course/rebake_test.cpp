#include <lipout/course/bake.hpp>

#include "sketches.hpp"

#include <lipout/core/rng.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace lipout {
namespace {

Course furnished_hillside() {
    Course course = hillside({{SurfaceId::green, round_area({30.0, 40.0}, 10.0)},
                              {SurfaceId::sand, round_area({-40.0, -30.0}, 5.0)}});
    course.woods = {{square_area({-60.0, 0.0}, 50.0)}, {square_area({-30.0, 20.0}, 40.0)}};
    course.decks = {{square_area({10.0, -20.0}, 6.0), 1.0}};
    course.walls = {{.rod = {{{5, -17}, {20, -17}}}}, {.rod = {{{-50, -30}, {-30, -30}}}}};
    course.sprites = {{picture_frame(), {{12.0, -15.0}}}};
    course.movers = {{.spot = {{30.0, 30.0}}}};
    course.holes = {{.tee = Spot{{-20.0, -20.0}}, .pins = {{{30.0, 40.0}}}}};
    return course;
}

void nudge_something(Course& course, Rng& rng) {
    const Vec2 step{rng.uniform(-6.0, 6.0), rng.uniform(-6.0, 6.0)};
    course.ground.landforms.push_back({.spine = {8.0 * step}, .radius = 12.0, .height = 1.0});
    const std::vector<Vec2*> points{
        course.regions[0].area.outer.data(), course.regions[1].area.outer.data(),
        course.woods[0].area.outer.data(),   course.decks[0].area.outer.data(),
        course.walls[0].rod.points.data(),   &course.sprites[0].spot.position,
        &course.movers[0].spot.position,     &course.holes[0].tee->position};
    if (const int choice = rng.below(10); choice < std::ssize(points)) {
        course.ground.landforms.pop_back();
        *points[choice] += step;
    }
}

bool have_equal_meshes(const std::vector<GroundPiece>& a, const std::vector<GroundPiece>& b) {
    return std::ranges::equal(a, b,
                              [](const auto& x, const auto& y) { return *x.mesh == *y.mesh; });
}

std::ptrdiff_t pieces_not_in(const std::vector<GroundPiece>& old,
                             const std::vector<GroundPiece>& now) {
    return std::ranges::count_if(now, [&](const GroundPiece& piece) {
        return std::ranges::count(old, piece.mesh, &GroundPiece::mesh) == 0;
    });
}

TEST(Rebake, GivesWhatAFreshBakeDoesAfterAnyEdit) {
    Course course = furnished_hillside();
    BakedCourse baked = bake(course);
    Rng rng(5);
    for (int edit = 0; edit < 20; ++edit) {
        SCOPED_TRACE(edit);
        nudge_something(course, rng);
        baked = rebake(course, baked);
        const BakedCourse fresh = bake(course);

        EXPECT_TRUE(have_equal_meshes(baked.ground, fresh.ground));
        EXPECT_TRUE(have_equal_meshes(baked.parts, fresh.parts));
        EXPECT_TRUE(have_equal_meshes(baked.moving, fresh.moving));
        EXPECT_TRUE(baked.trees == fresh.trees);
        EXPECT_EQ(baked.holes[0].line, fresh.holes[0].line);
    }
}

TEST(Rebake, BunkerTouchesOnlyItsOwnTileAndTheWallAcrossIt) {
    Course course = furnished_hillside();
    const BakedCourse before = bake(course);
    course.regions[1].lift = -1.0;
    const BakedCourse after = rebake(course, before);

    EXPECT_EQ(pieces_not_in(before.ground, after.ground), 2);  // Its sand and its rough.
    EXPECT_EQ(pieces_not_in(before.parts, after.parts), 1);
}

TEST(Rebake, NewTreeTouchesNoTriangle) {
    Course course = furnished_hillside();
    const BakedCourse before = bake(course);
    course.trees.emplace_back();
    const BakedCourse after = rebake(course, before);

    EXPECT_EQ(&after.world.bvh(), &before.world.bvh());
    EXPECT_EQ(after.trees.size(), before.trees.size() + 1);
}

TEST(EditableGround, KeepsTheShapeOfAMeshAndMowsItsHole) {
    HeightField slope{Grid<float>(2, 2), {0.0, 0.0}, {200.0, 200.0}};
    slope.heights(1, 0) = slope.heights(1, 1) = 10.0F;
    const Course imported{.terrain = Terrain{{{.mesh = terrain_mesh(slope)}}},
                          .mow = true,
                          .holes = {{.tee = Spot{{30.0, 40.0}}, .pins = {{{170.0, 40.0}}}}}};
    const BakedCourse baked = bake(with_editable_ground(imported));

    EXPECT_FALSE(baked.course.terrain);
    EXPECT_NEAR(baked.world.ground_at({120.0, 150.0}).value().position.y, 6.0, 0.1);
    EXPECT_EQ(baked.world.ground_at({30.0, 40.0}).value().surface, SurfaceId::tee);
    EXPECT_EQ(baked.world.ground_at({100.0, 40.0}).value().surface, SurfaceId::fairway);
    EXPECT_EQ(baked.world.ground_at({170.0, 40.0}).value().surface, SurfaceId::green);
}

TEST(EditableGround, KeepsTheSurfacesThatAMeshNamesWithNoSeamBetweenThem) {
    const auto part = [](std::array<Vec2, 3> corners, std::optional<SurfaceId> surface) {
        Mesh mesh{.indices = {0, 1, 2}};
        for (const Vec2 corner : corners) {
            mesh.vertices.push_back({at_height(corner, 0.0), up});
        }
        return TerrainPart{.mesh = mesh, .surface = surface};
    };
    const Course imported{.terrain =
                              Terrain{{part({{{0, 0}, {0, 100}, {37, 100}}}, SurfaceId::sand),
                                       part({{{0, 0}, {37, 100}, {100, 100}}}, SurfaceId::fairway),
                                       part({{{0, 0}, {100, 100}, {100, 0}}}, std::nullopt)}}};
    const World world = bake(with_editable_ground(imported)).world;

    EXPECT_EQ(world.ground_at({10.0, 80.0}).value().surface, SurfaceId::sand);
    EXPECT_NEAR(world.ground_at({10.0, 80.0}).value().position.y, 0.0, 1e-3);
    EXPECT_EQ(world.ground_at({50.0, 80.0}).value().surface, SurfaceId::fairway);
    EXPECT_EQ(world.ground_at({80.0, 50.0}).value().surface, SurfaceId::rough);
    for (int step = 0; step < 500; ++step) {
        const Vec2 seam = Vec2{0.37, 1.0} * (30.0 + 0.13 * step);
        ASSERT_NE(world.ground_at(seam).value().surface, SurfaceId::rough) << seam.y;
    }
}

}  // namespace
}  // namespace lipout
