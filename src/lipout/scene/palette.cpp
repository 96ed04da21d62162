#include <lipout/scene/palette.hpp>

#include <lipout/course/climate_data.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace lipout {

SurfaceLook look_of(SurfaceId surface, Climate climate) {
    const TurfColors& turf = data_of(climate).turf;
    const std::array<SurfaceLook, surface_count> looks{{
        {turf.tee, Finish::turf, 0.26, {1 / 1.25, 0.0}},
        {turf.fairway, Finish::turf, 0.34, {1 / 5.0, 1 / 10.0}},
        {turf.rough, Finish::wild, 0.85},
        {turf.fringe, Finish::turf, 0.40},
        {turf.green, Finish::turf, 0.15, {1 / 1.6, 1 / 1.6}},
        {turf.sand, Finish::turf, 0.19, {1 / 0.06, 0.0}},  // The bands are a rake's.
        {turf.water, Finish::water},
        {turf.path, Finish::turf, 0.25},
        {blend(turf.rough, data_of(climate).waste.colors[1], 0.4), Finish::wild,
         1.0},  // Out of bounds.
        {turf.rock, Finish::turf, 0.12},
        {rgb(0xB98552), Finish::glossy},                          // Wood.
        {rgb(0x2FA65A), Finish::turf, 0.18, {1 / 0.4, 1 / 0.4}},  // Carpet.
        {rgb(0xE8483C), Finish::glossy},                          // Bumper.
    }};
    return looks[static_cast<std::size_t>(surface)];
}

Color brightened(Color color, double factor) {
    const auto scaled = [factor](int channel) {
        return static_cast<std::uint8_t>(std::clamp(channel * factor, 0.0, 255.0));
    };
    return {scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha};
}

Color height_wash(double rise) {
    return rgb(rise < 0.0 ? 0x1F6FE8 : 0xFF7040, 0.5 * std::min(std::abs(rise), 1.0));
}

Color turf_color(const SurfaceLook& look) {
    return faded(look.color, look.coarseness);
}

}  // namespace lipout
