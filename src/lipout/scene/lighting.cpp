#include <lipout/scene/lighting.hpp>

#include <lipout/course/climate_data.hpp>

#include <cmath>
#include <cstdint>

// The sun is dimmed and reddened by the air that it comes through, and the sky is lit by what the
// air took. The strengths are chosen by eye, and an afternoon lights level ground with about 1.

namespace lipout {
namespace {

/// Of clear air straight up, for red, green and blue: Rayleigh's, and a little dust.
constexpr Vec3 optical_depth{0.06, 0.115, 0.235};

Color shown_color(Vec3 light, double opacity = 1.0) {
    const Vec3 levels = 255.0 * sqrt(clamp(light, 0.0, 1.0));
    return faded({static_cast<std::uint8_t>(levels.x), static_cast<std::uint8_t>(levels.y),
                  static_cast<std::uint8_t>(levels.z)},
                 opacity);
}

}  // namespace

Vec3 sun_over(const BakedCourse& course) {
    return sun_direction(latitude_of(course.course), course.daylight.hour);
}

void light_frame(Frame& frame, const BakedCourse& course) {
    const ClimateData& climate = data_of(course.course.climate);
    Sun& sun = frame.sun;
    Sky& sky = frame.sky;
    sun.direction = sun_over(course);
    const double air_mass = 1.06 / (sun.direction.y + 0.06);
    const Vec3 through = exp(-air_mass * optical_depth);
    const Vec3 tint = through / through.x;
    const double day = glm::smoothstep(-0.05, 0.42, sun.direction.y);

    sun.light = 1.42 * through;
    sun.sky_light = mix(Vec3{0.17, 0.175, 0.25}, Vec3{0.37, 0.41, 0.5}, day);
    sky.zenith = shown_color(mix(Vec3{0.035, 0.075, 0.24}, Vec3{0.05, 0.19, 0.56}, day));
    sky.horizon = shown_color(mix(Vec3{0.3, 0.34, 0.52}, Vec3{0.32, 0.55, 0.84}, day));
    sky.haze = shown_color(mix(Vec3{0.46, 0.36, 0.42}, Vec3{0.55, 0.68, 0.8}, day));
    sky.glow = shown_color(tint * mix(tint, Vec3{1.0}, 0.5), 1.0 - 0.35 * day);
    sky.cloud_light = shown_color(mix(0.85 * tint, Vec3{0.98}, day * day), climate.horizon.clouds);
    sky.cloud_shade = shown_color(mix(Vec3{0.22, 0.2, 0.3}, Vec3{0.45, 0.53, 0.68}, day), 0.45);
    sky.haze_distance = climate.horizon.haze;
    if (course.daylight.overcast) {
        const Vec3 grey = glm::mix(0.4, 1.0, day) * mix(tint, Vec3{0.95, 1.0, 1.06}, 0.85);
        sun.light = 0.2 * grey;
        sun.sky_light = 0.62 * grey;
        sky = {shown_color(0.36 * grey),       shown_color(0.5 * grey),
               shown_color(0.6 * grey),        0.55 * climate.horizon.haze,
               shown_color(0.75 * grey, 0.02), shown_color(0.7 * grey, 0.7),
               shown_color(0.3 * grey, 0.8)};
    }

    // The eye makes up for most of a change in the light.
    const double level = sun.sky_light.y + sun.light.y * sun.direction.y;
    const double exposure = std::pow(level, level > 1.0 ? -0.85 : -0.68);
    sun.light *= exposure;
    sun.sky_light *= exposure;
    // Grass gives back less than this: it stands for the bright low sky too, which lights a wall.
    sun.ground_light = (sun.sky_light + sun.light * sun.direction.y) * Vec3{0.46, 0.46, 0.38};
}

}  // namespace lipout
