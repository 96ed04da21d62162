#pragma once

#include <lipout/core/units.hpp>
#include <lipout/physics/world.hpp>
#include <lipout/play/practice.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A table of the shots as they fly from `tee`, with the club, the source and the weather of each.
/// Directions, the wind's too, are from each shot's line of aim.
[[nodiscard]] std::string practice_csv(std::span<const PracticeShot> shots, const World& world,
                                       Vec3 tee, Units units);

struct ImportedShots {
    std::vector<PracticeShot> shots;
    std::vector<std::string> problems;  ///< One for each row that cannot be played.
    std::vector<std::string> notes;     ///< What was assumed or left out, a line each.
};

/// The shots of a launch monitor's export, aimed at `aim` radians right of north, in `weather` as
/// far as they state none. Throws `Error` if it is no such table.
[[nodiscard]] ImportedShots parse_practice_table(std::string_view bytes, const std::string& file,
                                                 const RangeWeather& weather = {},
                                                 double aim = 0.0);

/// The bag's name for a club as a vendor writes it ("7i", "Iron 7", "PitchingWedge"). Any other
/// club keeps its own name.
[[nodiscard]] std::string usual_club_name(std::string_view written);

}  // namespace lipout
