#pragma once

#include <lipout/course/course.hpp>

#include <cstdint>

namespace lipout {

/// How courses are built in one climate. Lengths are in metres, and all are chosen by eye.
struct DesignStyle {
    enum class Bunkers : std::uint8_t { lobed, pots };

    double fairway_half_width = 18.0;
    double green_size = 1.0;  ///< Times the usual.
    Bunkers bunkers = Bunkers::lobed;
    double bunker_size = 1.0;  ///< Times the usual.
    int most_water_holes = 6;  ///< Of 18, that have a pond or a stream made for them.
    bool has_ponds = true;
    bool has_streams = true;
    bool has_tall_trees = true;
    double mounds = 1.0;        ///< Their height, times the usual.
    double woodland = 0.6;      ///< About the share of the land between the holes that is planted.
    double wood_setback = 0.0;  ///< From a hole's corridor.
    Wood wood;
};

[[nodiscard]] const DesignStyle& style_of(Climate climate);

}  // namespace lipout
