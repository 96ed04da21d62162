#pragma once

#include <lipout/play/rating.hpp>
#include <lipout/play/round.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The arithmetic of the World Handicap System. The numbers of rules are its own.

namespace lipout {

/// Rule 6.1, unrounded. For other than 18 holes the index is scaled, to a tenth.
[[nodiscard]] double course_handicap(double index, const TeeRating& tees);

/// To a whole number; a half goes up.
[[nodiscard]] int whole_handicap(double handicap);

/// The strokes on each hole, by their stroke index and round again. A plus player gives them back,
/// from the easiest hole.
[[nodiscard]] std::vector<int> strokes_received(int handicap, std::span<const int> stroke_index);

/// Of the round's holes, from the player's tees.
[[nodiscard]] TeeRating rating_for(const Round& round, const BakedCourse& course,
                                   const CourseRating& rating, int player);

/// Whether the round is net, and someone in it has a handicap.
[[nodiscard]] bool needs_rating(const RoundSetup& setup, const BakedCourse& course);

/// With the playing handicaps of its format, and the strokes that each player receives. Someone
/// with no handicap plays off 0. A round that does not `needs_rating` is returned as it is.
[[nodiscard]] Round with_handicaps(Round round, const BakedCourse& course,
                                   const CourseRating& rating);

/// Rules 3.1 and 5.1, for the `scores` on nine holes or more; an empty one was not holed out. The
/// rest of 18 holes add what the `index` expects, or with no index as much as those played.
[[nodiscard]] double score_differential(std::span<const std::optional<int>> scores,
                                        std::span<const int> pars, const TeeRating& tees,
                                        std::optional<double> index);

/// Rule 5.2, from differentials with the latest last. It takes three. There is no cap on its rise.
[[nodiscard]] std::optional<double> handicap_index(std::span<const double> differentials);

/// "12.4", or "+2.0" for one below 0.
[[nodiscard]] std::string handicap_text(double index, int decimals = 1);

/// The reverse; "-2" is taken for "+2" too. Nothing unless it is from +10 to 54.
[[nodiscard]] std::optional<double> parse_handicap(std::string_view text);

}  // namespace lipout
