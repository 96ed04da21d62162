#include <grounds/ground.hpp>

#include <lipout/core/units.hpp>

#include <array>
#include <cmath>

namespace lipout {
namespace {

/// A smooth wave from -1 to 1 with a period of 1, close to a sine but made by arithmetic alone.
double wave(double phase) {
    const double t = phase - std::floor(phase);
    return 20.7846 * t * (t - 0.5) * (t - 1.0);
}

}  // namespace

void TestGround::add_triangle(Vec3 a, Vec3 b, Vec3 c, SurfaceId surface) {
    for (const Vec3 point : {a, b, c}) {
        indices.push_back(static_cast<std::uint32_t>(vertices.size()));
        vertices.emplace_back(point);
    }
    surfaces.push_back(surface);
}

void TestGround::add_quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, SurfaceId surface) {
    add_triangle(a, b, c, surface);
    add_triangle(a, c, d, surface);
}

void TestGround::add_wall(Vec2 from, Vec2 to, double low, double high, SurfaceId surface) {
    add_quad(at_height(from, low), at_height(to, low), at_height(to, high), at_height(from, high),
             surface);
}

void TestGround::add_box(const Box3& box, SurfaceId surface) {
    const std::array<Vec2, 4> corners{plan(box.low), Vec2{box.low.x, box.high.z}, plan(box.high),
                                      Vec2{box.high.x, box.low.z}};
    for (std::size_t i = 0; i < 4; ++i) {
        add_wall(corners[i], corners[(i + 1) % 4], box.low.y, box.high.y, surface);
    }
    for (const double height : {box.low.y, box.high.y}) {
        add_quad(at_height(corners[0], height), at_height(corners[1], height),
                 at_height(corners[2], height), at_height(corners[3], height), surface);
    }
}

void TestGround::add_ring(double radius, int sides, double height) {
    const auto corner = [&](int i) {
        return radius * plan(heading_vector(2.0 * pi * (i % sides) / sides));
    };
    for (int i = 0; i < sides; ++i) {
        add_wall(corner(i), corner(i + 1), 0.0, height);
    }
}

TestGround grid_ground(double size, int cells, SurfaceId surface,
                       const std::function<double(Vec2)>& height) {
    TestGround ground;
    const auto side = static_cast<std::uint32_t>(cells + 1);
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const Vec2 point = (Vec2{column, row} - cells / 2.0) * (size / cells);
            ground.vertices.emplace_back(at_height(point, height(point)));
            if (const std::uint32_t here = row * side + column; row > 0 && column > 0) {
                ground.indices.insert(ground.indices.end(), {here - side - 1, here - 1, here,
                                                             here - side - 1, here, here - side});
            }
        }
    }
    ground.surfaces.assign(ground.indices.size() / 3, surface);
    return ground;
}

TestGround level_ground(double size, int cells, SurfaceId surface) {
    return grid_ground(size, cells, surface, [](Vec2) { return 0.0; });
}

TestGround sloping_ground(double size, double slope, SurfaceId surface) {
    return grid_ground(size, 1, surface, [&](Vec2 point) { return slope * point.y; });
}

TestGround rolling_ground(double size, int cells) {
    return grid_ground(size, cells, SurfaceId::fairway, [](Vec2 p) {
        return 3.0 * wave(p.x / 230.0 + 0.1) * wave(p.y / 290.0 + 0.3) +
               1.2 * wave((p.x + 0.6 * p.y) / 140.0) +
               0.3 * wave(p.x / 47.0 + 0.7) * wave(p.y / 41.0);
    });
}

TestGround moved(TestGround ground, Vec3 offset) {
    for (Vec3f& vertex : ground.vertices) {
        vertex = Vec3{vertex} + offset;
    }
    return ground;
}

Vec3 random_direction(Rng& rng) {
    while (true) {
        const Vec3 point = random_point(rng, {Vec3{-1.0}, Vec3{1.0}});
        if (const double size = length(point); size > 0.01 && size < 1.0) {
            return point / size;
        }
    }
}

Vec3 random_point(Rng& rng, const Box3& box) {
    return {rng.uniform(box.low.x, box.high.x), rng.uniform(box.low.y, box.high.y),
            rng.uniform(box.low.z, box.high.z)};
}

Ball rolling_ball(Vec3 position, Vec3 velocity) {
    return {.position = position, .velocity = velocity, .spin = cross(up, velocity) / ball_radius};
}

Ball random_full_shot(const World& world, Rng& rng) {
    const Vec2 outwards = normalize(plan(random_direction(rng)));
    const Vec2 start = outwards * rng.uniform(0.0, 100.0);
    const double loft = rng.uniform();  // 0 is a driver and 1 a wedge.
    const Vec3 ahead = at_height(-outwards, 0.0);
    const Vec3 direction = normalize(ahead + up * (0.19 + 0.35 * loft));
    const Vec3 axis = normalize(cross(ahead, up) + up * rng.uniform(-0.15, 0.15));
    return {.position = world.ball_position_at(start).value(),
            .velocity = direction * (72.0 - 35.0 * loft),
            .spin = axis * (260.0 + 700.0 * loft)};
}

}  // namespace lipout
