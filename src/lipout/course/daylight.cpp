#include <lipout/course/daylight.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/climate_data.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

constexpr double hour_angle = 2.0 * pi / 24.0;

/// As on the first of May, or of November in the south.
double declination_at(double latitude) {
    return std::copysign(15.0 * unit::degree, latitude);
}

}  // namespace

double latitude_of(const Course& course) {
    return course.latitude.value_or(data_of(course.climate).latitude);
}

double dawn_at(double latitude) {
    constexpr double lowest_sun = 2.0 * unit::degree;
    const double place = latitude * unit::degree;
    const double declination = declination_at(latitude);
    const double cosine = (std::sin(lowest_sun) - std::sin(place) * std::sin(declination)) /
                          (std::cos(place) * std::cos(declination));
    return 12.0 - std::acos(std::clamp(cosine, -1.0, 1.0)) / hour_angle;
}

Vec3 sun_direction(double latitude, double hour) {
    const double dawn = dawn_at(latitude);
    const double turn = (std::clamp(hour, dawn, 24.0 - dawn) - 12.0) * hour_angle;
    const double place = latitude * unit::degree;
    const double declination = declination_at(latitude);
    const Vec3 pole{0.0, std::sin(place), -std::cos(place)};
    const Vec3 meridian{0.0, std::cos(place), std::sin(place)};  // On the equator of the sky.
    const Vec3 west{-1.0, 0.0, 0.0};
    return std::sin(declination) * pole +
           std::cos(declination) * (std::cos(turn) * meridian + std::sin(turn) * west);
}

std::string clock_text(double hour) {
    const long minutes = std::lround(60.0 * hour);
    return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

}  // namespace lipout
