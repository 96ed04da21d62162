#include <lipout/scene/clouds.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/scene/modelling.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace lipout {
namespace {

constexpr int cloud_kinds = 4;  // Stacked in one picture.
constexpr int cloud_columns = 320;
constexpr int cloud_rows = 128;
constexpr double cloud_aspect = 1.0 * cloud_columns / cloud_rows;

struct Puff {
    Vec2 centre{};  ///< In heights of the picture, from its bottom left.
    double radius = 0.0;
};

/// Heaped towards the middle, on a common base.
std::vector<Puff> cloud_puffs(int kind) {
    Rng rng{11, static_cast<std::uint64_t>(kind)};
    std::vector<Puff> puffs;
    for (int i = 0; i < 22; ++i) {
        const double along = (i + rng.uniform()) / 22.0;
        const double heap =
            std::sin(pi * along) * (0.75 + 0.35 * value_noise({4.0 * along, 0.0}, kind));
        const double radius = 0.06 + 0.17 * heap * rng.uniform(0.55, 1.0);
        puffs.push_back({{0.2 + (cloud_aspect - 0.4) * along,
                          0.14 + 0.5 * radius + 0.42 * heap * heap * rng.uniform()},
                         radius});
    }
    return puffs;
}

Color cloud_color(std::span<const Puff> puffs, Vec2 point) {
    const Vec2 wisp =
        0.05 * Vec2{fractal_noise(point * 8.0, 3, 3), fractal_noise(point * 8.0, 7, 3)};
    const auto density = [&](Vec2 offset) {
        double sum = 0.0;
        for (const Puff& puff : puffs) {
            const Vec2 away = (point + wisp + offset - puff.centre) / (1.25 * puff.radius);
            const double inside = std::max(1.0 - dot(away, away), 0.0);
            sum += inside * inside;
        }
        return sum;
    };
    const double cover = glm::smoothstep(0.04, 0.3, density({})) *
                         glm::smoothstep(0.08, 0.2, point.y + 0.4 * wisp.y);
    const double shade = 1.0 - std::exp(-0.4 * (density({-0.04, 0.09}) + density({-0.08, 0.22})));
    return faded(blend(rgb(0xFFFDF6), rgb(0xC4D2E6), shade), 0.95 * cover);
}

Image cloud_picture() {
    Image image{cloud_columns, cloud_rows * cloud_kinds};
    for (int kind = 0; kind < cloud_kinds; ++kind) {
        const std::vector<Puff> puffs = cloud_puffs(kind);
        for (int row = 0; row < cloud_rows; ++row) {
            for (int column = 0; column < cloud_columns; ++column) {
                image(column, kind * cloud_rows + row) =
                    cloud_color(puffs, Vec2{column, cloud_rows - row} / (1.0 * cloud_rows));
            }
        }
    }
    return image;
}

/// Upright cards on the unit cylinder. The low ones, being further off, are smaller and fainter.
Mesh cloud_cards() {
    constexpr int count = 22;
    Rng rng{5};
    Mesh mesh;
    for (int i = 0; i < count; ++i) {
        const double heading = 2.0 * pi * (i + rng.uniform(0.0, 0.8)) / count;
        const double rise = i % 2 == 0 ? rng.uniform(0.06, 0.12) : rng.uniform(0.14, 0.34);
        const double height = (0.035 + 0.33 * rise) * rng.uniform(0.8, 1.25);
        const Vec3 foot = heading_vector(heading) + rise * up;
        const Vec3 across =
            height * cloud_aspect * rng.uniform(0.5, 0.7) * heading_vector(heading + pi / 2.0);
        const Color tint = faded({}, std::min(0.45 + 3.0 * rise, 1.0));
        const int kind = rng.below(cloud_kinds);
        for (const Vec2 corner : {Vec2{0.0, 0.0}, Vec2{1.0, 0.0}, Vec2{1.0, 1.0}, Vec2{0.0, 1.0}}) {
            mesh.vertices.push_back(
                {.position = foot + (2.0 * corner.x - 1.0) * across + corner.y * height * up,
                 .color = tint,
                 .uv = Vec2{corner.x, (kind + 1.0 - corner.y) / cloud_kinds}});
        }
        add_quad(mesh, 4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3);
    }
    return mesh;
}

}  // namespace

Instance clouds_about(Vec3 eye, double clock) {
    static const MeshPointer cards = share(cloud_cards());
    static const auto picture = std::make_shared<const Image>(cloud_picture());
    constexpr double far_off = 2e5;   // Metres.
    constexpr double drift = 0.0006;  // Radians per second.
    return {.mesh = cards,
            .world_from_model = placement(eye, drift * clock, Vec3{far_off}),
            .material = {.finish = Finish::flat, .texture = picture}};
}

}  // namespace lipout
