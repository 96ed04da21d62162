#include <lipout/play/conditions.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/course/climate_data.hpp>
#include <lipout/play/lie.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace lipout {
namespace {

/// Metres from a pin to the nearest edge of its green.
double room_round(const World& world, Vec3 pin) {
    constexpr int widest = 30;
    constexpr int spokes = 16;
    for (int metres = 1; metres < widest; ++metres) {
        int off = 0;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const auto ground = world.ground_near(pin + heading_vector(2.0 * pi * spoke / spokes) *
                                                            static_cast<double>(metres));
            off += ground && is_putting_surface(ground->surface) ? 0 : 1;
        }
        if (off > 0) {
            return metres - static_cast<double>(off) / spokes;
        }
    }
    return widest;
}

}  // namespace

double altitude_of(const BakedCourse& course) {
    const std::optional<double>& level = course.course.altitude;
    return level && !course.holes.empty()
               ? std::clamp(*level + course.holes.front().tee.y, -500.0, 9000.0)
               : 0.0;
}

Air air_on_hole(const BakedCourse& course, const PlayingConditions& conditions, std::uint64_t seed,
                int hole, int first_hole) {
    if (course.course.kind == CourseKind::minigolf) {
        return {};
    }
    Rng day(seed);
    const double prevailing = day.uniform(0.0, 2.0 * pi);
    const Vec2 usual = data_of(course.course.climate).wind_mph;
    const double speed = day.uniform(usual.x, usual.y) * unit::mph;
    Rng here(seed, 1 + hole);
    const double strength = here.uniform(0.6, 1.4);
    double heading = prevailing + here.uniform(-40.0, 40.0) * unit::degree;
    if (conditions.wind_from) {
        const BakedHole& first = course.holes[first_hole];
        heading = heading_of(plan(first.line[1] - first.tee)) + *conditions.wind_from + pi;
    }
    const Air air{
        .wind = conditions.wind_speed.value_or(strength * speed) * heading_vector(heading),
        .gusts = {.strength = conditions.gusts, .seed = here.bits()}};
    const Atmosphere atmosphere{conditions.temperature,
                                conditions.altitude.value_or(altitude_of(course)),
                                conditions.humidity};
    return atmosphere == Atmosphere{} ? air : with_atmosphere(air, atmosphere);
}

Air still(Air air) {
    air.wind = {};
    air.gusts = {};
    return air;
}

Turf turf_of(const BakedCourse& course, const PlayingConditions& conditions) {
    return {.stimp = conditions.stimp,
            .firmness = conditions.firmness.value_or(data_of(course.course.climate).firmness)};
}

BakedCourse prepared(BakedCourse course, const PlayingConditions& conditions, std::uint64_t seed) {
    if (const Turf turf = turf_of(course, conditions); turf != course.world.turf()) {
        course.world = course.world.with_turf(turf);
    }
    course.daylight = conditions.daylight;
    if (conditions.pins == Pins::varied) {
        return with_pins(std::move(course), seed);
    }
    const auto choose = [world = course.world, pins = conditions.pins](const BakedHole& hole) {
        const auto unfitness = [&](Vec3 pin) {
            return pins == Pins::usual ? 0.0
                                       : (pins == Pins::hard ? 1.0 : -1.0) * room_round(world, pin);
        };
        return std::ranges::min_element(hole.pins, {}, unfitness) - hole.pins.begin();
    };
    return with_chosen_pins(std::move(course), choose);
}

}  // namespace lipout
