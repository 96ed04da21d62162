#pragma once

#include <lipout/play/round.hpp>

#include <map>
#include <optional>
#include <string>

namespace lipout {

/// What a person has done on one course.
struct CourseBests {
    int rounds = 0;              ///< Of every hole, in stroke play.
    std::optional<int> strokes;  ///< The fewest in such a round with no ball picked up.
    int over_par = 0;            ///< Of that round.
    std::string player;          ///< Who played it.
    std::map<int, int> holes;    ///< The fewest strokes, by the hole's number.
    double longest_drive = 0.0;  ///< That stayed in play, metres.
    double longest_putt = 0.0;   ///< That was holed, metres.

    bool operator==(const CourseBests&) const = default;
};

/// By what opens the course.
using Bests = std::map<std::string, CourseBests>;

/// Enters a player's round that has ended, once. Practice and rounds that no longer count change
/// nothing.
[[nodiscard]] CourseBests with_round(CourseBests bests, const Round& round,
                                     const BakedCourse& course, int player);

}  // namespace lipout
