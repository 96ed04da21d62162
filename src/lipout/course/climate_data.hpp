#pragma once

#include <lipout/core/color.hpp>
#include <lipout/course/course.hpp>

#include <array>
#include <cstdint>
#include <vector>

// What a file of assets/climates holds. Colours are as seen on level ground in the afternoon sun.

namespace lipout {

struct Species {
    TreeForm form = TreeForm::broadleaf;
    double share = 1.0;   ///< Of the wild trees of its kind. Where shares leave a gap, none grows.
    double height = 1.0;  ///< Times that of the wood.
    std::array<Color, 2> leaves;
    Color blossom;
    double in_blossom = 0.0;  ///< The share that is tinged with it.
};

struct TurfColors {
    Color tee, fairway, rough, fringe, green, sand, path, rock, water;
};

/// Rough that is far from play, and left wild. It plays as any rough does.
struct Waste {
    enum class Cover : std::uint8_t { grass, heather, stones };

    std::array<Color, 2> colors;
    double from = 0.0;  ///< Metres from the mown ground.
    Cover cover = Cover::grass;
    Color cover_color;
    double cover_share = 0.0;   ///< Of the places where a clump could stand.
    double cover_height = 0.0;  ///< Metres.
};

struct Horizon {
    std::vector<double> hills;  ///< The heights of three bands in metres, the nearest first.
    double ruggedness = 0.0;    ///< 0 for downs, 1 for ridges and peaks.
    double terraces = 0.0;      ///< 1 cuts them into mesas.
    double woods = 0.0;         ///< About the share of the land that they cover.
    Color wood_color;
    double tree_line = 0.0;  ///< Metres over the course, as is the snow line.
    double snow_line = 0.0;
    double haze = 0.0;    ///< Metres at which things are half faded.
    double clouds = 0.0;  ///< The opacity of the heaped ones, 0 to 1.
};

struct ClimateData {
    double latitude = 0.0;  ///< Degrees north, for a course that gives none.
    double firmness = 1.0;  ///< As in `Turf`.
    Vec2 wind_mph{};        ///< The least and the most of a usual day.
    TurfColors turf;
    Waste waste;
    /// By `TreeKind`. A tree that was placed by hand is the first of its kind, at its own height.
    std::array<std::vector<Species>, 4> plants;
    Horizon horizon;
};

[[nodiscard]] const ClimateData& data_of(Climate climate);

}  // namespace lipout
