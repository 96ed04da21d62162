#include <lipout/scene/palette.hpp>

#include <algorithm>
#include <array>

namespace lipout {

const SurfaceLook& look_of(SurfaceId surface) {
    static const std::array<SurfaceLook, surface_count> looks{{
        {rgb(0x68A34C), Finish::turf, 0.26, {1 / 1.25, 0.0}},      // tee
        {rgb(0x5E9A45), Finish::turf, 0.34, {1 / 5.0, 1 / 10.0}},  // fairway
        {rgb(0x437A39), Finish::turf, 0.85},                       // rough
        {rgb(0x559644), Finish::turf, 0.40},                       // fringe
        {rgb(0x79B556), Finish::turf, 0.15, {1 / 1.6, 1 / 1.6}},   // green
        {rgb(0xEBDCB0), Finish::turf, 0.14},                       // sand
        {rgb(0x226680), Finish::water},                            // water
        {rgb(0xBDB19A), Finish::turf, 0.25},                       // path
        {rgb(0x5D7C3C), Finish::turf, 1.00},                       // out of bounds
        {rgb(0xB8AC94), Finish::turf, 0.12},                       // rock
        {rgb(0xB98552), Finish::matte},                            // wood
        {rgb(0x2FA65A), Finish::turf, 0.18},                       // carpet
        {rgb(0xE8483C), Finish::glossy},                           // bumper
    }};
    return looks[static_cast<std::size_t>(surface)];
}

Color brightened(Color color, double factor) {
    const auto scaled = [factor](int channel) {
        return static_cast<std::uint8_t>(std::clamp(channel * factor, 0.0, 255.0));
    };
    return {scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha};
}

Color turf_color(const SurfaceLook& look) {
    return faded(look.color, look.coarseness);
}

}  // namespace lipout
