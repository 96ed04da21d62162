#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/physics/air.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lipout {

enum class Pins : std::uint8_t {
    varied,  ///< As the round's seed picks them.
    usual,   ///< The first of each hole.
    easy,    ///< With the most green round them.
    hard,    ///< With the least.
};

inline constexpr std::array<std::string_view, 4> pins_names{"varied", "usual", "easy", "hard"};

/// The day of a round. What is empty is left to the seed or the course.
struct PlayingConditions {
    std::optional<double> wind_speed;  ///< Metres per second, on every hole.
    /// Radians, as on the first tee of the round: 0 is in the face, and positive from the right.
    std::optional<double> wind_from;
    double gusts = 0.15;  ///< As `Gusts::strength`.
    double stimp = Turf{}.stimp;
    std::optional<double> firmness;  ///< As in `Turf`.
    std::optional<double> altitude;  ///< Metres above the sea.
    double temperature = Atmosphere{}.temperature;
    double humidity = Atmosphere{}.humidity;
    Pins pins = Pins::varied;
    Daylight daylight;

    bool operator==(const PlayingConditions&) const = default;
};

/// Of its first tee above the sea; 0 if the course does not say.
[[nodiscard]] double altitude_of(const BakedCourse& course);

/// The day has a prevailing wind, and each hole a stronger or lighter one that veers from it.
/// `hole` and `first_hole` of the round are indices in `BakedCourse::holes`.
[[nodiscard]] Air air_on_hole(const BakedCourse& course, const PlayingConditions& conditions,
                              std::uint64_t seed, int hole, int first_hole);

/// Without its wind.
[[nodiscard]] Air still(Air air);

[[nodiscard]] Turf turf_of(const BakedCourse& course, const PlayingConditions& conditions);

/// With the day's turf and light, and its cups cut.
[[nodiscard]] BakedCourse prepared(BakedCourse course, const PlayingConditions& conditions,
                                   std::uint64_t seed);

}  // namespace lipout
