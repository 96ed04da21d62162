#include <lipout/architect/style.hpp>

#include <array>

namespace lipout {

const DesignStyle& style_of(Climate climate) {
    using Bunkers = DesignStyle::Bunkers;
    static const std::array<DesignStyle, climate_names.size()> styles{{
        // parkland
        {.woodland = 0.62, .wood = {.spacing = 10.0, .height = 16.0, .conifers = 0.25}},
        // links
        {.fairway_half_width = 21.0,
         .green_size = 1.12,
         .bunkers = Bunkers::pots,
         .most_water_holes = 4,
         .has_ponds = false,
         .has_tall_trees = false,
         .mounds = 1.7,
         .woodland = 0.25,
         .wood_setback = 6.0,
         .wood = {.spacing = 7.0, .height = 15.0}},
        // heath
        {.fairway_half_width = 19.0,
         .most_water_holes = 4,
         .mounds = 1.2,
         .woodland = 0.48,
         .wood_setback = 6.0,
         .wood = {.spacing = 10.0, .height = 16.0, .conifers = 0.6}},
        // desert
        {.fairway_half_width = 20.0,
         .bunker_size = 1.25,
         .most_water_holes = 4,
         .has_streams = false,
         .has_tall_trees = false,
         .woodland = 0.6,
         .wood = {.spacing = 10.0, .height = 14.0, .conifers = 0.4}},
        // tropical
        {.green_size = 1.05,
         .bunker_size = 1.2,
         .most_water_holes = 9,
         .mounds = 0.8,
         .woodland = 0.55,
         .wood = {.spacing = 11.0, .height = 14.0, .conifers = 0.4}},
        // alpine
        {.green_size = 0.92,
         .bunker_size = 0.9,
         .most_water_holes = 5,
         .woodland = 0.68,
         .wood = {.spacing = 10.0, .height = 17.0, .conifers = 0.85}},
    }};
    return styles[static_cast<std::size_t>(climate)];
}

}  // namespace lipout
