#pragma once

#include <lipout/play/rating.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/strokes_gained.hpp>

#include <optional>
#include <string>

namespace lipout {

/// What a profile keeps of a finished round. Its strokes are in the round's own file.
struct RoundRecord {
    std::string file;                 ///< That file's name, without its folder.
    std::optional<std::string> date;  ///< As 2026-05-31. Release 0.1 kept none.
    std::string course;
    std::string tees;
    Format format = Format::stroke_play;
    bool is_golf = true;
    Totals totals;
    std::optional<double> drive;  ///< On average, in metres.
    StrokesGained on_scratch;
    StrokesGained on_bogey;
    std::optional<double> differential;  ///< For 18 holes, if the round counts for the handicap.

    /// Whether the figures are of the player's own ball, played out on a golf course.
    [[nodiscard]] bool has_statistics() const;

    [[nodiscard]] StrokesGained gained_on(double handicap) const;

    bool operator==(const RoundRecord&) const = default;
};

/// All but the file, the date, the course and the tees. With no `tees`, it was mini-golf.
[[nodiscard]] RoundRecord record_of(const Round& round, int player,
                                    const std::optional<TeeRating>& tees);

/// For a round whose course is not at hand.
[[nodiscard]] TeeRating rating_by_length(const Round& round, int player);

/// The same round's kind, told from the clubs.
[[nodiscard]] CourseKind kind_of_round(const Round& round);

}  // namespace lipout
