#include <lipout/play/misreads.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace lipout {

// The limits are chosen by feel, to lie beyond any top, shank or flyer.

bool is_nudge(const Launch& launch, Club club) {
    return club != Club::putter && launch.speed < 6.0 * unit::mph;
}

bool is_beyond_club(const Launch& launch, Club club) {
    const double tour_speed = tour_shots()[static_cast<std::size_t>(club)].speed;
    const double spin = std::abs(launch.spin_rate);
    const double steepest = (club == Club::putter ? 25.0 : 70.0) * unit::degree;
    const bool lacks_spin = launch.speed > 60.0 * unit::mph && spin < 50.0 * unit::rpm &&
                            launch.elevation > 5.0 * unit::degree;
    return launch.speed > std::max(1.3 * tour_speed, 40.0 * unit::mph) ||
           launch.elevation > steepest || launch.elevation < -15.0 * unit::degree ||
           std::abs(launch.heading) > 45.0 * unit::degree || spin > 15'000.0 * unit::rpm ||
           lacks_spin;
}

bool looks_misread(const Launch& launch, Club club, const Bag& bag) {
    return is_beyond_club(launch, club) ||
           (club != Club::putter && launch.speed > 1.35 * bag.launch({.club = club}, {}).speed);
}

}  // namespace lipout
