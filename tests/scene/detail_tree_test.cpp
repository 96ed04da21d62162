#include <lipout/scene/detail_tree.hpp>

#include <scene/sample_courses.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace lipout {
namespace {

using EdgeEnds = std::array<float, 6>;

/// The edges that have no triangle running the other way along them.
std::set<EdgeEnds> open_edges(const Mesh& mesh) {
    std::map<EdgeEnds, int> balance;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const Vec3f a = mesh.vertices[mesh.indices[i]].position;
        const Vec3f b = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
        ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
        --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
    }
    std::set<EdgeEnds> edges;
    for (const auto& [ends, count] : balance) {
        if (count > 0) {
            edges.insert(ends);
        }
    }
    return edges;
}

std::size_t triangles_in_view(const Frame& frame, Vec2 viewport, Finish finish) {
    const Frustum frustum{frame.camera, viewport};
    std::size_t count = 0;
    for (const Instance& instance : frame.instances) {
        if (instance.mesh && instance.material.finish == finish &&
            frustum.may_see(bounds_of(*instance.mesh))) {
            count += instance.mesh->triangle_count();
        }
    }
    return count;
}

TEST(DetailTree, AnyMixOfLevelsIsOpenOnlyWhereTheMeshIs) {
    const Mesh smooth = hilly_mesh(500.0, 100);
    for (const Mesh& mesh : {smooth, with_creased_normals(smooth, 0.0)}) {
        const Chunk root = detail_tree(mesh, std::identity{}, false);
        EXPECT_LT(root.mesh->triangle_count(), mesh.triangle_count() / 6);
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Rng rng{seed};
            Mesh mixed;
            descend(root, [&](const Chunk& chunk) {
                const bool finer =
                    !chunk.children.empty() && (&chunk == &root || rng.below(2) == 0);
                mixed = add(std::move(mixed), finer ? Mesh{} : *chunk.mesh);
                return finer;
            });

            EXPECT_TRUE(open_edges(mixed) == open_edges(smooth));
        }
    }
}

TEST(DetailTree, LeavesHoldEveryTriangleAndOthersStayNearTheirError) {
    const Mesh mesh = hilly_mesh(500.0, 100);
    const BakedCourse course = bake(course_on(mesh));
    std::size_t in_leaves = 0;

    descend(detail_tree(mesh, std::identity{}, false), [&](const Chunk& chunk) {
        in_leaves += chunk.children.empty() ? chunk.mesh->triangle_count() : 0;
        for (std::size_t i = 0; i < chunk.mesh->indices.size(); i += 3) {
            Vec3 centre{};
            for (std::size_t k = 0; k < 3; ++k) {
                centre += Vec3{chunk.mesh->vertices[chunk.mesh->indices[i + k]].position} / 3.0;
            }
            // The error is a mean over planes, so single points stray further.
            EXPECT_NEAR(centre.y, course.world.ground_at(plan(centre))->position.y,
                        4.0 * chunk.error + 1e-3);
        }
        return true;
    });

    EXPECT_EQ(in_leaves, mesh.triangle_count());
}

TEST(LargeGround, SixteenTimesTheTrianglesDrawsUnderTwiceAsMany) {
    constexpr Vec2 viewport{640.0, 360.0};
    const auto drawn = [&](int cells) {
        Course course = course_on(hilly_mesh(2000.0, cells));
        course.ground.surface = SurfaceId::fairway;
        const CourseScene scene{shared_bake(course)};
        const Camera camera = above_camera(scene.course(), 0, viewport);
        return triangles_in_view(scene.frame(camera, viewport, {.quality = Quality::low}), viewport,
                                 Finish::turf);
    };

    EXPECT_LT(drawn(400), 2 * drawn(100));
}

}  // namespace
}  // namespace lipout
