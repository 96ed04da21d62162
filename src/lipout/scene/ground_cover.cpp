#include <lipout/scene/ground_cover.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/climate_data.hpp>
#include <lipout/course/trees.hpp>
#include <lipout/scene/grass.hpp>
#include <lipout/scene/land_map.hpp>
#include <lipout/scene/palette.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace lipout {
namespace {

constexpr double cover_square = 16.0;  // Metres.
constexpr int clumps_a_side = 13;
constexpr double clear_of_ball = 2.2;  // Metres.

/// Blades that fan out from a `foot`.
void add_tussock(Mesh& mesh, Vec3 foot, Vec2 size, int blades, Color root, Color tip, Rng& rng) {
    for (int blade = 0; blade < blades; ++blade) {
        const Vec3 lean =
            size.x * rng.uniform(0.2, 1.0) * heading_vector(rng.uniform(0.0, 2.0 * pi));
        const Vec3 across = 0.016 * heading_vector(rng.uniform(0.0, 2.0 * pi));
        add_blade(mesh, foot + 0.4 * lean - 0.05 * up, across,
                  foot + lean + size.y * rng.uniform(0.55, 1.0) * up, root, tip);
    }
}

/// An uneven dome: a stone, or the body of a shrub.
void add_mound(Mesh& mesh, Vec3 foot, Vec2 size, Color low, Color top, Rng& rng) {
    constexpr std::size_t sides = 6;
    const std::size_t first = mesh.vertices.size();
    mesh.vertices.push_back({foot + size.y * up, up, top});
    for (std::size_t side = 0; side < sides; ++side) {
        const Vec3 way =
            heading_vector(2.0 * pi * (static_cast<double>(side) + rng.uniform(0.0, 0.6)) / sides);
        const Vec3 out = size.x * rng.uniform(0.7, 1.1) * way;
        mesh.vertices.push_back({foot + 0.7 * out + size.y * rng.uniform(0.55, 0.9) * up,
                                 normalize(way + 1.3 * up),
                                 brightened(top, rng.uniform(0.82, 1.05))});
        mesh.vertices.push_back({foot + out - 0.1 * up, normalize(way + 0.4 * up), low});
        const std::size_t here = first + 1 + 2 * side;
        const std::size_t next = first + 1 + 2 * ((side + 1) % sides);
        add_quad(mesh, here, first, next, next + 1);
        add_triangle(mesh, here, next + 1, here + 1);
    }
}

void add_clump(Mesh& mesh, Vec3 foot, const ClimateData& climate, Rng& rng) {
    const Waste& waste = climate.waste;
    const double height = waste.cover_height * rng.uniform(0.55, 1.25);
    const Color root = brightened(blend(waste.colors[0], climate.turf.rough, 0.4), 0.8);
    const Color tip = brightened(waste.cover_color, rng.uniform(0.82, 1.1));
    if (waste.cover == Waste::Cover::heather && rng.uniform() < 0.75) {
        add_mound(mesh, foot, {1.5 * height, 0.5 * height}, brightened(root, 0.8),
                  blend(root, tip, 0.6), rng);
        add_tussock(mesh, foot, {1.7 * height, 1.1 * height}, 22, root, tip, rng);
    } else if (waste.cover == Waste::Cover::stones && rng.uniform() < 0.3) {
        add_mound(mesh, foot, height * Vec2{rng.uniform(0.4, 1.2), 0.5},
                  brightened(climate.turf.rock, 0.65), climate.turf.rock, rng);
    } else {
        add_tussock(mesh, foot, {0.8 * height, height}, 16, root,
                    waste.cover == Waste::Cover::heather ? rgb(0xA8A060) : tip, rng);
    }
}

bool is_by_water(const World& world, Vec2 point) {
    return std::ranges::any_of(four_ways, [&](Vec2 way) {
        const auto ground = world.ground_at(point + way);
        return ground && ground->surface == SurfaceId::water;
    });
}

/// Relative to the square's corner.
Mesh cover_mesh(const BakedCourse& course, const LandMap& land, glm::ivec2 square,
                std::span<const Vec2> balls) {
    const ClimateData& climate = data_of(course.course.climate);
    const Vec2 corner = cover_square * Vec2{square};
    Mesh mesh;
    for (int index = 0; index < clumps_a_side * clumps_a_side; ++index) {
        Rng rng(stream_of(square), index);
        const glm::ivec2 cell{index % clumps_a_side, index / clumps_a_side};
        const Vec2 point = corner + (Vec2{cell} + Vec2{rng.uniform(), rng.uniform()}) *
                                        cover_square / (1.0 * clumps_a_side);
        const auto ground = course.world.ground_at(point);
        if (!ground || !is_unmown(ground->surface) || std::ranges::any_of(balls, [&](Vec2 ball) {
                return distance(ball, point) < clear_of_ball;
            })) {
            continue;
        }
        const Vec3 foot = ground->position - at_height(corner, 0.0);
        const double thickness = 0.6 + 0.6 * value_noise(point / 5.0, 44);
        if (value_noise(point / 14.0, 45) > 0.1 && is_by_water(course.world, point)) {
            add_tussock(mesh, foot, {0.55, 1.25}, 30, rgb(0x3C5230), rgb(0x9AA05A), rng);
        } else if (wildness_at(land, point) > 0.55 &&
                   rng.uniform() < thickness * climate.waste.cover_share) {
            add_clump(mesh, foot, climate, rng);
        }
    }
    return mesh;
}

}  // namespace

void GroundCover::add_to(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
                         std::span<const SceneBall> balls) const {
    constexpr std::array<int, 3> ranges{1, 4, 7};  // Squares, by quality.
    constexpr std::size_t most_kept = 1200;
    const int range = ranges[static_cast<std::size_t>(viewpoint.quality)];
    const Vec3 eye = viewpoint.camera.eye;
    const glm::ivec2 middle{floor(plan(eye) / cover_square)};
    const std::scoped_lock lock(mutex_);
    if (squares_.size() > most_kept) {
        squares_.clear();
    }
    for (int index = 0; index < (2 * range + 1) * (2 * range + 1); ++index) {
        const glm::ivec2 square =
            middle - range + glm::ivec2{index % (2 * range + 1), index / (2 * range + 1)};
        const Box2 area{cover_square * Vec2{square}, cover_square * Vec2{square + 1}};
        const auto floor = course.world.ground_at(area.centre());
        const double level = floor ? floor->position.y : course.bounds.low.y;
        const Box3 box{at_height(area.low - 1.0, level - 6.0),
                       at_height(area.high + 1.0, level + 6.0)};
        if (distance(eye, clamp(eye, box.low, box.high)) > range * cover_square ||
            !viewpoint.frustum.may_see(box)) {
            continue;
        }
        std::vector<Vec2> near;
        for (const SceneBall& ball : balls) {
            if (distance(ball.position, clamp(ball.position, box.low, box.high)) < clear_of_ball) {
                near.push_back(plan(ball.position));
            }
        }
        Square& kept = squares_[{square.x, square.y}];
        if (!kept.mesh || kept.balls != near) {
            kept = {share(cover_mesh(course, frame.land, square, near)), near};
        }
        if (!kept.mesh->indices.empty()) {
            frame.instances.push_back(
                {.mesh = kept.mesh, .world_from_model = placement(at_height(area.low, 0.0))});
        }
    }
}

}  // namespace lipout
