#include <lipout/collision/sweep.hpp>

#include <grounds/ground.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

// The textbook sweep, which shares nothing with the product's: a ray against each corner's sphere,
// each edge's cylinder and the two planes a radius from the face.

double ray_to_sphere(Vec3 offset, Vec3 motion, double radius) {
    const double a = dot(motion, motion);
    const double b = dot(offset, motion);
    const double discriminant = b * b - a * (dot(offset, offset) - radius * radius);
    return b >= 0.0 || discriminant < 0.0 ? never : (-b - std::sqrt(discriminant)) / a;
}

double ray_to_cylinder(Vec3 offset, Vec3 edge, Vec3 motion, double radius) {
    const Vec3 axis = normalize(edge);
    const double time = ray_to_sphere(cross(offset, axis), cross(motion, axis), radius);
    const double along = dot(offset + motion * time, axis);
    return time >= 0.0 && along >= 0.0 && along <= length(edge) ? time : never;
}

double textbook_sweep(const std::array<Vec3, 3>& corners, Sphere sphere, Vec3 motion) {
    const Vec3 normal = normalize(cross(corners[1] - corners[0], corners[2] - corners[0]));
    const double height = dot(sphere.centre - corners[0], normal);
    const double on_face = (std::copysign(sphere.radius, height) - height) / dot(motion, normal);
    bool inside = on_face >= 0.0 && height * dot(motion, normal) < 0.0;
    double time = never;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 offset = sphere.centre - corners[i];
        const Vec3 edge = corners[(i + 1) % 3] - corners[i];
        inside = inside && dot(cross(edge, offset + motion * on_face), normal) >= 0.0;
        time = std::min({time, ray_to_sphere(offset, motion, sphere.radius),
                         ray_to_cylinder(offset, edge, motion, sphere.radius)});
    }
    return inside ? on_face : time;
}

double brute_force_sweep(const TestGround& ground, Sphere sphere, Vec3 motion) {
    double least = never;
    for (std::size_t i = 0; i < ground.triangle_count(); ++i) {
        const std::array corners{ground.corner(i, 0), ground.corner(i, 1), ground.corner(i, 2)};
        least = std::min(least, textbook_sweep(corners, sphere, motion));
    }
    return least;
}

Bvh tree_of(const TestGround& ground, int threads = 0) {
    return {ground.vertices, ground.indices, {}, threads};
}

/// Triangles of all sizes in a 4 m cube; every third is a sliver.
TestGround triangle_soup(Vec3 centre) {
    Rng rng(1);
    TestGround soup;
    for (int i = 0; i < 900; ++i) {
        const Vec3 a = centre + random_point(rng, {Vec3{-2.0}, Vec3{2.0}});
        const Vec3 b = a + random_direction(rng) * rng.uniform(0.05, 1.0);
        const Vec3 c = b + random_direction(rng) * (i % 3 == 0 ? 0.002 : rng.uniform(0.05, 1.0));
        soup.add_triangle(a, b, c, SurfaceId::rock);
    }
    return soup;
}

bool overlaps(const Bvh& bvh, Sphere sphere) {
    bool found = false;
    bvh.for_each_near({sphere.centre, sphere.centre, sphere.radius}, [&](const Triangle& near) {
        found =
            found || distance(closest_point(near, sphere.centre), sphere.centre) < sphere.radius;
    });
    return found;
}

void expect_sweeps_match_brute_force(const TestGround& ground, double longest) {
    const Bvh bvh = tree_of(ground);
    int hits = 0;
    for (int i = 0; i < 1000; ++i) {
        Rng rng(2, i);
        const Sphere sphere{random_point(rng, bvh.bounds()), i % 2 == 0 ? ball_radius : 0.2};
        Vec3 motion = random_direction(rng) * rng.uniform(0.0, longest);
        if (i % 5 == 0) {
            motion[i % 3] = 0.0;
        }
        if (overlaps(bvh, sphere)) {
            continue;
        }
        const auto hit = sweep(bvh, sphere, motion);
        const double expected = brute_force_sweep(ground, sphere, motion);
        ASSERT_EQ(hit.has_value(), expected <= 1.0) << "sweep " << i;
        if (hit) {
            ++hits;
            ASSERT_NEAR((hit->fraction - expected) * length(motion), 0.0, 1e-6) << "sweep " << i;
            const Vec3 centre = sphere.centre + motion * hit->fraction;
            ASSERT_LT(distance(hit->point + hit->normal * sphere.radius, centre), 1e-8);
        }
    }
    EXPECT_GT(hits, 200);
}

Bvh one_triangle() {
    TestGround ground;
    ground.add_triangle({0, 0, 0}, {0, 0, 4}, {4, 0, 0}, SurfaceId::green);
    return tree_of(ground);
}

TEST(Sweep, MatchesBruteForceInASoupOfTriangles) {
    expect_sweeps_match_brute_force(triangle_soup({}), 3.0);
}

TEST(Sweep, MatchesBruteForceFiveKilometresFromTheOrigin) {
    expect_sweeps_match_brute_force(triangle_soup({5000.0, 300.0, -5000.0}), 3.0);
}

TEST(Sweep, MatchesBruteForceOverLongDistances) {
    expect_sweeps_match_brute_force(rolling_ground(600.0, 20), 300.0);
}

TEST(Bvh, FindsEveryTriangleThatASkimmingCapsuleTouches) {
    for (const Vec3 offset : {Vec3{}, Vec3{4000.0, 250.0, -3000.0}}) {
        Rng rng(5);
        const auto bumps = [&](Vec2) { return rng.uniform(0.0, 0.01); };
        const TestGround ground = moved(grid_ground(3.0, 24, SurfaceId::green, bumps), offset);
        const Bvh bvh = tree_of(ground);
        const Box3 over{offset + Vec3{-1.5, 0.02, -1.5}, offset + Vec3{1.5, 0.035, 1.5}};
        int touched = 0;
        for (int i = 0; i < 300; ++i) {
            const Sphere sphere{random_point(rng, over), ball_radius};
            const Vec3 motion = random_direction(rng) * Vec3{0.2, 0.005, 0.2};
            std::vector<bool> found(ground.triangle_count());
            bvh.for_each_near({sphere.centre, sphere.centre + motion, sphere.radius},
                              [&](const Triangle& near) { found[near.index] = true; });
            for (std::size_t k = 0; k < found.size(); ++k) {
                const std::array corners{ground.corner(k, 0), ground.corner(k, 1),
                                         ground.corner(k, 2)};
                if (distance(corners[0], sphere.centre) < 0.5 &&
                    textbook_sweep(corners, sphere, motion) <= 1.0) {
                    ASSERT_TRUE(found[k]) << "capsule " << i << ", triangle " << k;
                    ++touched;
                }
            }
        }
        EXPECT_GT(touched, 100);
    }
}

TEST(Sweep, TouchesAFaceOneRadiusAwayOnEitherSide) {
    for (const double side : {1.0, -1.0}) {
        const auto hit = sweep(one_triangle(), {{1, 2 * side, 1}, 0.5}, {0, -3 * side, 0});
        ASSERT_TRUE(hit);
        EXPECT_DOUBLE_EQ(hit->fraction, 0.5);
        EXPECT_EQ(hit->normal, up * side);
    }
}

TEST(Sweep, TouchesAnEdgeAndACornerAsPythagorasSays) {
    const auto edge = sweep(one_triangle(), {{-0.3, 1.0, 1.0}, 0.5}, -up);
    const auto corner = sweep(one_triangle(), {{-0.1, 1.0, -0.2}, 0.3}, -up);
    ASSERT_TRUE(edge && corner);
    EXPECT_NEAR(edge->fraction, 1.0 - 0.4, 1e-8);
    EXPECT_NEAR(corner->fraction, 1.0 - 0.2, 1e-8);
    EXPECT_EQ(corner->point, Vec3{});
}

TEST(Sweep, SphereThatStartsInOverlapMayLeaveButNotGoDeeper) {
    const Sphere sunk{{1.0, 0.4, 1.0}, 0.5};
    EXPECT_FALSE(sweep(one_triangle(), sunk, up));
    EXPECT_EQ(sweep(one_triangle(), sunk, -up).value().fraction, 0.0);
}

TEST(Sweep, EqualHitsGoToTheLeastIndex) {
    TestGround stack;
    for (int i = 0; i < 100; ++i) {
        stack.add_triangle({0, 0, 0}, {0, 0, 4}, {4, 0, 0}, SurfaceId::green);
    }
    EXPECT_EQ(sweep(tree_of(stack), {{1, 2, 1}, 0.5}, -3.0 * up).value().triangle, 0U);
}

TEST(Sweep, ArcTouchesWhereItsParabolaDoes) {
    const Triangle floor = make_triangle({-9, 0, -9}, {0, 0, 9}, {9, 0, -9});
    const Arc lob{.start = up, .velocity = {1, 4, 0}, .acceleration = -8.0 * up};
    EXPECT_NEAR(first_touch(floor, lob, 0.04, 2.0), 1.2, 1e-12);  // 1 + 4 t - 4 t² = 0.04
    EXPECT_EQ(first_touch(floor, lob, 0.04, 1.1), never);
}

TEST(Raycast, NoRaySlipsThroughASharedCornerOrEdge) {
    const TestGround ground = moved(rolling_ground(100.0, 30), {5000.0, 0.0, 5000.0});
    const Bvh bvh = tree_of(ground);
    for (std::size_t i = 0; i < ground.triangle_count(); ++i) {
        for (const double along : {0.0, 0.3}) {
            const Vec3 target = mix(ground.corner(i, 0), ground.corner(i, 2), along);
            const auto hit = raycast(bvh, target + 20.0 * up, -40.0 * up);
            ASSERT_TRUE(hit) << "triangle " << i;
            ASSERT_NEAR(hit->fraction, 0.5, 1e-9);
        }
    }
}

TEST(Bvh, LeavesOutTrianglesWithNoAreaAndKeepsTheIndicesOfTheRest) {
    TestGround ground;
    ground.add_triangle({0, 1, 0}, {1, 1, 1}, {2, 1, 2}, SurfaceId::green);
    ground.add_triangle({0, 0, 0}, {0, 0, 4}, {4, 0, 0}, SurfaceId::green);
    const std::vector<std::uint8_t> tags{3, 31};
    const Bvh bvh(ground.vertices, ground.indices, tags);

    const Hit hit = sweep(bvh, {{1, 2, 1}, 0.1}, -3.0 * up).value();

    EXPECT_EQ(bvh.triangle_count(), 1U);
    EXPECT_EQ(hit.triangle, 1U);
    EXPECT_EQ(hit.tag, 31);
}

TEST(Bvh, WithNoTrianglesHitsNothing) {
    const Bvh bvh = tree_of({});
    EXPECT_TRUE(bvh.bounds().empty());
    EXPECT_FALSE(sweep(bvh, {up, 0.5}, -2.0 * up));
}

TEST(Bvh, BuiltOnSeveralThreadsHoldsEveryTriangle) {
    const TestGround ground = rolling_ground(500.0, 180);
    const Bvh bvh = tree_of(ground, 3);
    for (std::size_t i = 0; i < ground.triangle_count(); ++i) {
        const Vec3 middle = (ground.corner(i, 0) + ground.corner(i, 1) + ground.corner(i, 2)) / 3.0;
        ASSERT_EQ(raycast(bvh, middle + up, -2.0 * up).value().triangle, i);
    }
}

}  // namespace
}  // namespace lipout
