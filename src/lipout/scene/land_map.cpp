#include <lipout/scene/land_map.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/course/climate_data.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numbers>
#include <utility>

namespace lipout {
namespace {

constexpr double most_land_texels = 400.0;  // Along a side.

/// The mean of the square round each cell, `reach` cells each way.
Grid<double> box_blurred(Grid<double> values, int reach) {
    for (int pass = 0; pass < 2; ++pass) {  // Each runs along the rows, and turns the grid over.
        Grid<double> means{values.rows(), values.columns()};
        for (int row = 0; row < values.rows(); ++row) {
            double sum = 0.0;
            for (int column = -reach; column <= reach; ++column) {
                sum += values.clamped(column, row);
            }
            for (int place = 0; place < values.columns(); ++place) {
                means(row, place) = sum / (2 * reach + 1);
                sum += values.clamped(place + reach + 1, row) - values.clamped(place - reach, row);
            }
        }
        values = std::move(means);
    }
    return values;
}

/// Lowers each distance to that by way of its neighbours: a chamfer transform (Borgefors 1986).
void spread_distances(Grid<double>& metres, double cell) {
    const int count = metres.columns() * metres.rows();
    for (const int way : {1, -1}) {
        for (int step = 0; step < count; ++step) {
            const int index = way > 0 ? step : count - 1 - step;
            const int column = index % metres.columns();
            const int row = index / metres.columns();
            metres(column, row) =
                std::min({metres(column, row), metres.clamped(column - way, row) + cell,
                          metres.clamped(column, row - way) + cell,
                          metres.clamped(column - 1, row - way) + std::numbers::sqrt2 * cell,
                          metres.clamped(column + 1, row - way) + std::numbers::sqrt2 * cell});
        }
    }
}

/// A course on a grid.
struct LandSurvey {
    explicit LandSurvey(const BakedCourse& course)
        : corner(plan(course.bounds.low)),
          cell(std::max({course.bounds.size().x / most_land_texels,
                         course.bounds.size().z / most_land_texels, 0.4})),
          heights(static_cast<int>(course.bounds.size().x / cell) + 1,
                  static_cast<int>(course.bounds.size().z / cell) + 1, course.bounds.low.y),
          from_play(heights.columns(), heights.rows(), 1e4),
          open_sky(heights.columns(), heights.rows(), 1.0) {
        parallel_for(heights.rows(), 0,
                     [&](std::size_t row) { sound_row(course, static_cast<int>(row)); });
        for (const BakedHole& hole : course.holes) {
            keep_round(plan(hole.tee));
            for (const Vec3 pin : hole.pins) {  // Not the day's alone, so that rounds share a map.
                keep_round(plan(pin));
            }
        }
        spread_distances(from_play, cell);
        for (const PlacedTree& tree : course.trees) {
            shade_under(tree);
        }
    }

    [[nodiscard]] Vec2 place_of(int column, int row) const {
        return corner + cell * (Vec2{column, row} + 0.5);
    }

    void sound_row(const BakedCourse& course, int row) {
        const Vec2 last = plan(course.bounds.high) - 0.01 * cell;
        for (int column = 0; column < heights.columns(); ++column) {
            if (const auto ground = course.world.ground_at(min(place_of(column, row), last))) {
                const SurfaceId surface = ground->surface;
                heights(column, row) = ground->position.y;
                if ((surface <= SurfaceId::sand && surface != SurfaceId::rough) ||
                    surface == SurfaceId::carpet) {
                    from_play(column, row) = 0.0;
                }
            }
        }
    }

    /// On a vast course, a tee or a green may fall between the places that are sounded.
    void keep_round(Vec2 point) {
        const glm::ivec2 place{(point - corner) / cell};
        if (from_play.contains(place.x, place.y)) {
            from_play(place.x, place.y) = std::min(from_play(place.x, place.y), -1.5 * cell);
        }
    }

    void shade_under(const PlacedTree& tree) {
        const double radius = 1.35 * tree.crown_radius + 0.7 * cell;
        const double depth = 0.55 * std::min(tree.crown_radius / cell, 1.0);
        const glm::ivec2 low{floor((plan(tree.foot) - radius - corner) / cell)};
        const glm::ivec2 high{floor((plan(tree.foot) + radius - corner) / cell)};
        for (int row = std::max(low.y, 0); row <= std::min(high.y, heights.rows() - 1); ++row) {
            for (int column = std::max(low.x, 0); column <= std::min(high.x, heights.columns() - 1);
                 ++column) {
                const double out = distance(place_of(column, row), plan(tree.foot)) / radius;
                open_sky(column, row) *= 1.0 - depth * std::max(1.0 - out * out, 0.0);
            }
        }
    }

    Vec2 corner;
    double cell;  ///< Metres.
    Grid<double> heights;
    Grid<double> from_play;  ///< Metres from mown ground or sand.
    Grid<double> open_sky;
};

}  // namespace

LandMap land_map_of(const BakedCourse& course) {
    const Waste& waste = data_of(course.course.climate).waste;
    const LandSurvey survey(course);
    const auto mean_within = [&](double metres) {
        return box_blurred(survey.heights, static_cast<int>(std::ceil(metres / survey.cell)));
    };
    const Grid<double> near = mean_within(5.0);
    const Grid<double> far = mean_within(22.0);
    // Mini-golf stands in a garden, and a course with nothing on it yet is a lawn.
    const bool is_garden =
        course.course.kind == CourseKind::minigolf && course.course.climate == Climate::parkland;
    const double wildest =
        is_garden || (course.holes.empty() && course.course.regions.empty()) ? 0.0 : 1.0;
    Image image{near.columns(), near.rows()};
    parallel_for(image.rows(), 0, [&](std::size_t index) {
        const int row = static_cast<int>(index);
        for (int column = 0; column < image.columns(); ++column) {
            const Vec2 place = survey.place_of(column, row);
            const double height = survey.heights(column, row);
            const double crest =
                std::tanh((height - near(column, row)) / 0.3 + (height - far(column, row)) / 2.5);
            const double open = survey.open_sky(column, row);
            const double patches = value_noise(place / 9.0, 16);
            const double drift = value_noise(place / 47.0, 17);
            const Vec3 inside{
                (0.35 + 0.65 * open) * (1.0 + 0.2 * std::min(crest, 0.0)),
                0.5 + 0.2 * crest + 0.14 * drift + 0.08 * patches - 0.2 * (1.0 - open),
                glm::smoothstep(
                    0.4 * waste.from, 1.6 * waste.from + 2.0,
                    survey.from_play(column, row) * (1.0 + 0.3 * patches + 0.25 * drift))};
            const int from_edge =
                std::min({column, row, image.columns() - 1 - column, image.rows() - 1 - row});
            const Vec3 levels =
                255.0 * Vec3{1.0, 1.0, wildest} *
                clamp(mix(Vec3{1.0, 0.5, 1.0}, inside, std::min(from_edge / 3.0, 1.0)), 0.0, 1.0);
            image(column, row) = {static_cast<std::uint8_t>(levels.x),
                                  static_cast<std::uint8_t>(levels.y),
                                  static_cast<std::uint8_t>(levels.z)};
        }
    });
    const Box2 extent{survey.corner,
                      survey.corner + survey.cell * Vec2{image.columns(), image.rows()}};
    return {std::make_shared<const Image>(std::move(image)), extent, waste.colors};
}

double wildness_at(const LandMap& land, Vec2 point) {
    const Image& image = *land.picture;
    const Vec2 place = clamp((point - land.extent.low) / land.extent.size(), 0.0, 1.0) *
                           Vec2{image.columns(), image.rows()} -
                       0.5;
    const glm::ivec2 texel{glm::floor(place)};
    const Vec2 share = glm::fract(place);
    const auto along_row = [&](int row) {
        return glm::mix(image.clamped(texel.x, row).blue / 255.0,
                        image.clamped(texel.x + 1, row).blue / 255.0, share.x);
    };
    return glm::mix(along_row(texel.y), along_row(texel.y + 1), share.y);
}

}  // namespace lipout
