#include <lipout/scene/tufts.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/grass.hpp>
#include <lipout/scene/land_map.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace lipout {
namespace {

constexpr double tuft_radius = 0.75;  // Metres. Patches stand a metre apart, and overlap.

/// Its blades differ from the ground that they stand on in colour alone.
Mesh tuft_patch(Climate climate, int flowers) {
    const Color grass = look_of(SurfaceId::rough, climate).color;
    Rng rng{41, static_cast<std::uint64_t>(flowers)};
    const auto around = [&](double radius) {
        const Vec3 way = heading_vector(rng.uniform(0.0, 2.0 * pi));
        return radius * std::sqrt(rng.uniform()) * way;
    };
    Mesh mesh;
    for (int tuft = 0; tuft < 42; ++tuft) {
        const Vec3 root = around(tuft_radius);
        const double height = rng.uniform(0.06, 0.15);
        const Color tip = blend(brightened(grass, 1.12), look_of(SurfaceId::green, climate).color,
                                rng.uniform(0.1, 0.7));
        for (int blade = 0; blade < 6; ++blade) {
            const Vec3 lean = around(0.06);
            const Vec3 across = 0.007 * heading_vector(rng.uniform(0.0, 2.0 * pi));
            add_blade(mesh, root + 0.4 * lean, across,
                      root + lean + height * rng.uniform(0.7, 1.0) * up, brightened(grass, 0.82),
                      tip);
        }
    }
    // Yellow, since a white one is taken for the ball.
    for (int flower = 0; flower < flowers; ++flower) {
        mesh = add(std::move(mesh), translate(painted(disc(0.011, 6), rgb(0xF5D547)),
                                              around(tuft_radius) + 0.1 * up));
    }
    return mesh;
}

/// The ground at a point, if a whole patch there stands on even rough.
std::optional<GroundPoint> rough_at(const World& world, Vec2 point, double eye_height) {
    const auto is_rough = [](const std::optional<GroundPoint>& ground) {
        return ground && ground->normal.y > 0.8 && is_unmown(ground->surface);
    };
    const auto middle = world.ground_below(at_height(point, eye_height + 3.0));
    const auto is_even = [&](Vec2 way) {
        const auto rim = world.ground_below(at_height(point + tuft_radius * way, eye_height + 3.0));
        return is_rough(rim) &&
               std::abs(dot(rim->position - middle->position, middle->normal)) < 0.04;
    };
    return is_rough(middle) && std::ranges::all_of(four_ways, is_even) ? middle : std::nullopt;
}

}  // namespace

void add_tufts(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
               std::span<const SceneBall> balls) {
    static const auto all_patches = [] {
        std::array<std::array<MeshPointer, 2>, climate_names.size()> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            const auto climate = static_cast<Climate>(index);
            const bool flowers = climate == Climate::parkland || climate == Climate::alpine;
            all[index] = {share(tuft_patch(climate, 0)),
                          share(tuft_patch(climate, flowers ? 5 : 0))};
        }
        return all;
    }();
    const auto& patches = all_patches[static_cast<std::size_t>(course.course.climate)];
    constexpr std::array<int, 3> ranges{0, 12, 18};  // Metres, by quality.
    const int range = ranges[static_cast<std::size_t>(viewpoint.quality)];
    const Vec3 eye = viewpoint.camera.eye;
    for (int row = -range; row < range; ++row) {
        for (int column = -range; column < range; ++column) {
            const Vec2 point = round(plan(eye)) + Vec2{column, row};
            const Box3 shaft{at_height(point - tuft_radius, eye.y - range),
                             at_height(point + tuft_radius, eye.y + 3.0)};
            const auto ground = viewpoint.frustum.may_see(shaft)
                                    ? rough_at(course.world, point, eye.y)
                                    : std::nullopt;
            if (!ground) {
                continue;
            }
            double growth =
                1.0 - glm::smoothstep(0.5, 1.0, distance(eye, ground->position) / range);
            growth *= 1.0 - glm::smoothstep(0.25, 0.5, wildness_at(frame.land, point));
            for (const SceneBall& ball : balls) {
                growth *= 0.15 + 0.85 * glm::smoothstep(0.7, 1.6,
                                                        distance(ball.position, ground->position));
            }
            if (growth > 0.05) {
                frame.instances.push_back(
                    {.mesh = patches[value_noise(point / 2.5, 42) > 0.5 ? 1 : 0],
                     .world_from_model =
                         placement(ground->position) * mat4_cast(Quat{up, ground->normal}) *
                         placement({}, pi * value_noise(point, 43), {1.0, growth, 1.0})});
            }
        }
    }
}

}  // namespace lipout
