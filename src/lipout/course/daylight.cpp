#include <lipout/course/daylight.hpp>

#include <lipout/core/portable_math.hpp>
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
    const double cosine =
        (portable::sin(lowest_sun) - portable::sin(place) * portable::sin(declination)) /
        (portable::cos(place) * portable::cos(declination));
    return 12.0 -
           portable::atan2(std::sqrt(std::max(1.0 - cosine * cosine, 0.0)), cosine) / hour_angle;
}

Vec3 sun_direction(double latitude, double hour) {
    const double dawn = dawn_at(latitude);
    const double turn = (std::clamp(hour, dawn, 24.0 - dawn) - 12.0) * hour_angle;
    const double place = latitude * unit::degree;
    const double declination = declination_at(latitude);
    const Vec3 pole{0.0, portable::sin(place), -portable::cos(place)};
    const Vec3 meridian{0.0, portable::cos(place),
                        portable::sin(place)};  // On the equator of the sky.
    const Vec3 west{-1.0, 0.0, 0.0};
    return portable::sin(declination) * pole +
           portable::cos(declination) *
               (portable::cos(turn) * meridian + portable::sin(turn) * west);
}

std::string clock_text(double hour) {
    const long minutes = std::lround(60.0 * hour);
    return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

}  // namespace lipout
