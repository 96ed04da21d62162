#include <lipout/course/triangulation.hpp>

#include <lipout/core/rng.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace lipout {
namespace {

/// Twice the area of the rectangle's triangles, all of which must run anticlockwise.
std::int64_t twice_covered_area(const Triangulation& net) {
    std::int64_t sum = 0;
    for (int triangle = 0; triangle < net.triangle_count(); ++triangle) {
        const auto [a, b, c] = net.corners(triangle);
        const auto [ax, ay] = net.point(a);
        const std::int64_t area = (net.point(b).x - ax) * (net.point(c).y - ay) -
                                  (net.point(b).y - ay) * (net.point(c).x - ax);
        EXPECT_GT(area, 0);
        sum += net.is_inside(triangle) ? area : 0;
    }
    return sum;
}

int vertices_on_border(const Triangulation& net, std::int64_t size) {
    int count = 0;
    for (int vertex = 0; vertex < net.vertex_count(); ++vertex) {
        const auto [x, y] = net.point(vertex);
        count += x == 0 || y == 0 || x == size || y == size ? 1 : 0;
    }
    return count;
}

TEST(Triangulation, CrossingSegmentsNeverFoldItOrTouchItsBorder) {
    // On the small lattices nearly everything is collinear, cocircular or rounded.
    for (const int size : {4, 16, 100, 65536}) {
        for (int seed = 0; seed < 20; ++seed) {
            Rng rng(seed, size);
            Triangulation net({0, 0}, {size, size});
            std::vector<int> ends(60);
            for (int& end : ends) {
                end = net.insert({rng.below(size + 1), rng.below(size + 1)});
            }
            const int on_border = vertices_on_border(net, size);
            for (std::size_t i = 0; i < ends.size(); i += 2) {
                net.constrain(ends[i], ends[i + 1]);
            }
            ASSERT_EQ(twice_covered_area(net), std::int64_t{2} * size * size);
            ASSERT_EQ(vertices_on_border(net, size), on_border);
        }
    }
}

TEST(Triangulation, ConstrainedSegmentOutlastsLaterPoints) {
    Rng rng(1);
    Triangulation net({0, 0}, {10000, 10000});
    const auto scatter = [&] {
        for (int i = 0; i < 500; ++i) {
            net.insert({rng.below(10000), rng.below(10000)});
        }
    };
    scatter();
    net.constrain(net.insert({1000, 1000}), net.insert({7000, 9000}));
    scatter();

    double length = 0.0;
    for (int triangle = 0; triangle < net.triangle_count(); ++triangle) {
        for (int side = 0; side < 3 && net.is_inside(triangle); ++side) {
            const LatticePoint from = net.point(net.corners(triangle)[side]);
            const LatticePoint to = net.point(net.corners(triangle)[(side + 1) % 3]);
            if (net.is_fixed(triangle, side)) {
                length += std::hypot(to.x - from.x, to.y - from.y);
            }
        }
    }
    // The four sides from within, and the 3-4-5 diagonal from both sides.
    EXPECT_NEAR(length, 4 * 10000.0 + 2 * 10000.0, 1e-6);
}

}  // namespace
}  // namespace lipout
