#include <lipout/scene/palette.hpp>

#include <lipout/core/noise.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace lipout {

const SurfaceLook& look_of(SurfaceId surface) {
    static const std::array<SurfaceLook, surface_count> looks{{
        {rgb(0x649E4C), Finish::turf, 0.26, {1 / 1.25, 0.0}},      // tee
        {rgb(0x5C9646), Finish::turf, 0.34, {1 / 5.0, 1 / 10.0}},  // fairway
        {rgb(0x43783A), Finish::turf, 0.85},                       // rough
        {rgb(0x549245), Finish::turf, 0.40},                       // fringe
        {rgb(0x74AE56), Finish::turf, 0.15, {1 / 1.6, 1 / 1.6}},   // green
        {rgb(0xE2D0A0), Finish::turf, 0.19},                       // sand
        {rgb(0x216C88), Finish::water},                            // water
        {rgb(0xC2B69C), Finish::turf, 0.25},                       // path
        {rgb(0x5D7C3C), Finish::turf, 1.00},                       // out of bounds
        {rgb(0xB8AC94), Finish::turf, 0.12},                       // rock
        {rgb(0xB98552), Finish::glossy},                           // wood
        {rgb(0x2FA65A), Finish::turf, 0.18, {1 / 0.4, 1 / 0.4}},   // carpet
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

Color height_wash(double rise) {
    return rgb(rise < 0.0 ? 0x1F6FE8 : 0xFF9A1F, 0.55 * std::min(std::abs(rise), 1.0));
}

Color wild_color(const SurfaceLook& look, Vec2 point, Vec3 normal) {
    const double drift = fractal_noise(point / 55.0, 17, 2);
    const double dry = glm::smoothstep(0.0, 1.1, drift + 1.7 * length(plan(normal)) - 0.1);
    const Color lush = blend(look.color, rgb(0x366E3A), glm::smoothstep(0.0, 0.6, -drift));
    return faded(blend(lush, rgb(0x789440), 0.55 * dry), look.coarseness);
}

Color turf_color(const SurfaceLook& look) {
    return faded(look.color, look.coarseness);
}

}  // namespace lipout
