#include <lipout/render/cloud_panorama.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lipout {
namespace {

constexpr int panorama_columns = 2048;
constexpr int panorama_rows = 224;
constexpr int tile_side = 128;

/// Values on a square that repeats.
class NoiseTile {
public:
    float& at(int column, int row) {
        return values_(column & (tile_side - 1), row & (tile_side - 1));
    }

    /// The square is one unit across.
    [[nodiscard]] double operator()(Vec2 point) const {
        const Vec2 place = point * (1.0 * tile_side);
        const glm::ivec2 cell{floor(place)};
        const Vec2 share = place - Vec2{cell};
        const auto value = [&](int across, int down) {
            return double{
                values_((cell.x + across) & (tile_side - 1), (cell.y + down) & (tile_side - 1))};
        };
        return glm::mix(glm::mix(value(0, 0), value(1, 0), share.x),
                        glm::mix(value(0, 1), value(1, 1), share.x), share.y);
    }

private:
    Grid<float> values_{tile_side, tile_side};
};

/// Domes that overlap like a cauliflower's, from 0 to 1.
NoiseTile billows() {
    NoiseTile tile;
    Rng rng{13};
    for (int dome = 0; dome < 150; ++dome) {
        const glm::ivec2 centre{rng.below(tile_side), rng.below(tile_side)};
        const int radius = 7 + rng.below(10);
        for (int row = -radius; row <= radius; ++row) {
            for (int column = -radius; column <= radius; ++column) {
                float& height = tile.at(centre.x + column, centre.y + row);
                height = std::max(
                    height, static_cast<float>(radius * radius - row * row - column * column) /
                                (16.0F * static_cast<float>(radius)));
            }
        }
    }
    return tile;
}

NoiseTile wisps() {
    NoiseTile tile;
    for (int row = 0; row < tile_side; ++row) {
        for (int column = 0; column < tile_side; ++column) {
            tile.at(column, row) =
                static_cast<float>(fractal_noise(Vec2{column, row} * (8.0 / tile_side), 14, 4, 8));
        }
    }
    return tile;
}

/// On a flat base, and the smaller the nearer the horizon. Sizes are angles.
struct Cumulus {
    double heading = 0.0;
    double base = 0.0;
    Vec2 size{};  ///< Half its width, and its height.
    Vec2 pattern{};
};

/// The furthest first.
std::vector<Cumulus> cumuli() {
    constexpr int count = 120;
    Rng rng{5};
    std::vector<Cumulus> clouds;
    for (int index = 0; index < count; ++index) {
        const double base = 0.018 + 0.4 * std::pow((index + 0.5) / count, 3.4);
        const double height = (0.018 + 0.24 * base) * rng.uniform(0.45, 1.35);
        clouds.push_back({std::remainder(2.39996 * index + rng.uniform(-0.2, 0.2), 2.0 * pi),
                          base,
                          {height * rng.uniform(1.5, 3.2), height},
                          {rng.uniform(), rng.uniform()}});
    }
    return clouds;
}

/// How it is lit and how much it covers, at a `point` of -1 to 1 across it and 0 to 1 up.
Vec2 cumulus_at(const Cumulus& cloud, Vec2 point, const NoiseTile& billow, const NoiseTile& wisp) {
    const Vec2 place = cloud.pattern + 0.2 * point * Vec2{cloud.size.x / cloud.size.y, 1.15};
    const auto puffs = [&](Vec2 at) { return 0.68 * billow(at) + 0.32 * billow(2.7 * at); };
    const double here = puffs(place);
    const double ragged = wisp(1.3 * place);
    const double heap =
        (1.0 - point.x * point.x) * (0.8 + 0.7 * wisp({0.45 * place.x, cloud.pattern.y}));
    const double inside = heap - point.y + 0.5 * (here - 0.72) + 0.12 * ragged;
    const double cover = glm::smoothstep(0.0, 0.2, inside) *
                         glm::smoothstep(-0.16, 0.12, point.y + 0.25 * ragged) *
                         glm::smoothstep(1.0, 0.8, std::abs(point.x));
    const double light =
        0.2 + 0.75 * glm::smoothstep(-0.05, 0.75, point.y / std::max(heap, 0.3) + 0.4 * ragged) +
        1.1 * (here - puffs(place + Vec2{0.006, 0.018}));
    return {std::clamp(light, 0.0, 1.0), cover};
}

Image painted_clouds() {
    const NoiseTile billow = billows();
    const NoiseTile wisp = wisps();
    const std::vector<Cumulus> clouds = cumuli();
    std::vector<Vec2> ways;
    std::vector<double> headings;
    for (int column = 0; column < panorama_columns; ++column) {
        const double share = (column + 0.5) / panorama_columns;
        const double x = 4.0 * (share < 0.5 ? share - 0.25 : 0.75 - share);
        ways.push_back(normalize(Vec2{x, (share < 0.5 ? -1.0 : 1.0) * (1.0 - std::abs(x))}));
        headings.push_back(heading_of(ways.back()));
    }
    Image image{panorama_columns, panorama_rows};
    parallel_for(panorama_rows, 0, [&](std::size_t row) {
        const double rise = 0.75 * std::pow(static_cast<double>(row) / panorama_rows, 2.0);
        std::vector<Vec2> heaped(panorama_columns);  // Light times cover, and cover.
        for (const Cumulus& cloud : clouds) {
            const double height = (rise - cloud.base) / cloud.size.y;
            for (int column = 0; column < panorama_columns && height > -0.35 && height < 1.5;
                 ++column) {
                const double apart = headings[column] - cloud.heading;
                const double aside = (apart - 2.0 * pi *
                                                  (apart > pi    ? 1.0
                                                   : apart < -pi ? -1.0
                                                                 : 0.0)) /
                                     cloud.size.x;
                if (std::abs(aside) < 1.0) {
                    const Vec2 seen = cumulus_at(cloud, {aside, height}, billow, wisp);
                    heaped[column] = mix(heaped[column], Vec2{seen.x, 1.0}, seen.y);
                }
            }
        }
        const double clear_of_haze = glm::smoothstep(-0.01, 0.13, rise);
        for (int column = 0; column < panorama_columns; ++column) {
            const Vec2 aloft = ways[column] * std::sqrt(1.0 - rise * rise) / (rise + 0.12);
            const double veil = glm::smoothstep(
                -0.1, 0.7, wisp(aloft * Vec2{0.035, 0.09}) + 0.35 * wisp(aloft * Vec2{0.12, 0.5}));
            const Vec2 heap = heaped[column];
            const Vec3 levels =
                255.0 * Vec3{heap.y > 0.004 ? heap.x / heap.y : 0.9, heap.y * clear_of_haze,
                             veil * clear_of_haze * glm::smoothstep(0.7, 0.5, rise)};
            image(column, static_cast<int>(row)) = {static_cast<std::uint8_t>(levels.x),
                                                    static_cast<std::uint8_t>(levels.y),
                                                    static_cast<std::uint8_t>(levels.z)};
        }
    });
    return image;
}

}  // namespace

const Image& cloud_panorama() {
    static const Image image = painted_clouds();
    return image;
}

}  // namespace lipout
