#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/figure/figure_mesh.hpp>
#include <lipout/scene/figure/pose.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace lipout {
namespace {

/// The plane y = dot(gradient, (x, z)), in a square `side` metres across.
World tilted_plane(Vec2 gradient, double side = 40.0) {
    const Mesh mesh = square(side);
    std::vector<Vec3f> corners;
    for (const Vertex& vertex : mesh.vertices) {
        const Vec2 place = plan(vertex.position);
        corners.emplace_back(at_height(place, dot(gradient, place)));
    }
    return {corners, mesh.indices, std::vector(2, SurfaceId::fairway)};
}

struct Stood {
    Address address;
    Vec3 ball{};
    Swing swing;
    bool left_handed = false;
    Vec2 gradient{};

    [[nodiscard]] double over_ground(Vec3 point) const {
        return point.y - dot(gradient, plan(point));
    }
};

/// Every stroke of every club, for both hands, at any aim, on slopes of up to 25%.
void for_each_stance(const std::function<void(const Stood&)>& check) {
    Rng rng(5);
    for (std::size_t club = 0; club < club_count; ++club) {
        for (std::size_t kind = 0; kind < swing_kind_count; ++kind) {
            for (int turn = 0; turn < 12; ++turn) {
                const Swing swing{static_cast<Club>(club), static_cast<SwingKind>(kind),
                                  rng.uniform(-pi, pi)};
                if (!can_play(swing.club, swing.kind)) {
                    continue;
                }
                const Vec2 gradient =
                    0.25 * turn / 11.0 * plan(heading_vector(rng.uniform(-pi, pi)));
                const World world = tilted_plane(gradient);
                const Vec3 ball = world.ball_position_at({}).value();
                const std::optional<Address> address =
                    address_ball(world, ball, swing, turn % 2 == 1);
                SCOPED_TRACE(testing::Message()
                             << name_of(swing.club) << ' ' << name_of(swing.kind) << ' ' << turn);
                ASSERT_TRUE(address);
                check({*address, ball, swing, turn % 2 == 1, gradient});
            }
        }
    }
}

/// Back, down and through at three lengths of swing, and on into each reaction.
std::vector<SwingPosition> whole_swings() {
    std::vector<SwingPosition> positions;
    for (int step = 0; step <= 10; ++step) {
        positions.push_back({step / 10.0});
        for (const double back : {0.15, 0.6, 1.0}) {
            positions.push_back({back, step / 5.0});
        }
        for (int reaction = 1; reaction <= static_cast<int>(Reaction::arms_up); ++reaction) {
            positions.push_back({1.0, 2.0, static_cast<Reaction>(reaction), 0.08 * step});
        }
    }
    return positions;
}

TEST(Figure, ClubMeetsTheBackOfTheBallSquarelyAtTheMomentOfTheStroke) {
    for_each_stance([](const Stood& stood) {
        for (const double back : {0.05, 0.5, 1.0}) {
            const BodyPart face = pose_of(stood.address, {back, 1.0}).club_head;
            EXPECT_LT(distance(face.position + ball_radius * face.front, stood.ball), 0.006);
            EXPECT_GT(dot(face.front, heading_vector(stood.swing.heading)), std::cos(0.3));
        }
        const auto ahead_at = [&](double through) {
            return dot(pose_of(stood.address, {0.5, through}).club_head.position - stood.ball,
                       heading_vector(stood.swing.heading));
        };
        EXPECT_LT(ahead_at(0.9), ahead_at(1.0));
        EXPECT_GT(ahead_at(1.1), ahead_at(1.0));
    });
}

TEST(Figure, FeetStayOnTheGroundAndOnTheirLegs) {
    for_each_stance([](const Stood& stood) {
        const Skeleton at_address = pose_of(stood.address, {});
        for (const SwingPosition& position : whole_swings()) {
            const Skeleton bones = pose_of(stood.address, position);
            for (std::size_t side = 0; side < 2; ++side) {
                const BodyPart& foot = bones.feet[side];
                const double heel = stood.over_ground(foot.position - bone::toe * foot.front);
                ASSERT_NEAR(stood.over_ground(foot.position), 0.0, 1e-3);
                ASSERT_EQ(foot.position, at_address.feet[side].position);
                ASSERT_GT(heel, -0.01);
                ASSERT_TRUE(side == 1 || heel < 0.01);  // Only the trail heel lifts.
                ASSERT_LT(distance(bones.legs[side].end, ankle_of(foot)), 1e-6);
            }
        }
    });
}

TEST(Figure, BonesKeepTheirLengthsAndKneesBendForwards) {
    for_each_stance([](const Stood& stood) {
        for (const SwingPosition& position : whole_swings()) {
            const Skeleton bones = pose_of(stood.address, position);
            for (std::size_t side = 0; side < 2; ++side) {
                const Limb& arm = bones.arms[side];
                const Limb& leg = bones.legs[side];
                ASSERT_NEAR(distance(arm.root, arm.joint), bone::upper_arm, 1e-9);
                ASSERT_NEAR(distance(arm.joint, arm.end), bone::forearm, 1e-9);
                ASSERT_NEAR(distance(leg.joint, leg.end), bone::shin, 1e-9);
                ASSERT_GT(dot(square_to(leg.joint - leg.root, normalize(leg.end - leg.root)),
                              bones.pelvis.front),
                          0.0);
            }
            if (position.reaction == Reaction::none) {
                ASSERT_LT(distance(bones.arms[0].end, bones.arms[1].end), 0.09);  // One grip.
                ASSERT_GT(stood.over_ground(bones.club_head.position), -0.03);
            }
        }
    });
}

TEST(Figure, StandsOnTheSideOfItsHandAndClearOfTheLine) {
    for_each_stance([](const Stood& stood) {
        const Skeleton bones = pose_of(stood.address, {});
        const Vec3 ahead = heading_vector(stood.swing.heading);
        const Vec3 own_side = (stood.left_handed ? 1.0 : -1.0) * cross(ahead, up);
        for (const Vertex& vertex : figure_mesh(bones, {}, 8).vertices) {
            ASSERT_GT(dot(bones.pelvis.position + Vec3{vertex.position} - stood.ball, own_side),
                      0.03);
        }
    });
}

TEST(Figure, NobodyStandsInMidAir) {
    const World table = tilted_plane({}, 0.8);
    EXPECT_FALSE(address_ball(table, ball_radius * up, {}, false));
}

TEST(Figure, TrianglesFaceTheWayOfTheirNormalsForEitherHand) {
    for (const bool left_handed : {false, true}) {
        const Address address = address_ball(World(), ball_radius * up, {}, left_handed).value();
        const Mesh mesh = figure_mesh(pose_of(address, {1.0}), {}, 12);
        double inside_out = 0.0;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) {
                return mesh.vertices[mesh.indices[first + index]];
            };
            const Vec3f area = cross(corner(1).position - corner(0).position,
                                     corner(2).position - corner(0).position);
            inside_out += dot(area, corner(0).normal + corner(1).normal + corner(2).normal) < 0.0F
                              ? length(area) / 2.0
                              : 0.0;
        }
        EXPECT_LT(inside_out, 0.005);  // Square metres, of the two or so that a person has.
    }
}

}  // namespace
}  // namespace lipout
