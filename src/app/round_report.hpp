#pragma once

#include <lipout/formats/text/json.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/shot_figures.hpp>

#include <optional>
#include <string>

// A round, as `autoplay` and `replay` print it. Each text ends with a newline.

namespace lipout {

/// The scorecard, the result, and each player's putts, fairways, greens and strokes gained.
[[nodiscard]] std::string card_text(const Round& round, CourseKind kind,
                                    double benchmark = handicap_of(Skill::tour));

/// The first player's round on one line.
[[nodiscard]] std::string round_line(const Round& round);

/// Every stroke, under a heading for each hole that has been begun.
[[nodiscard]] std::string strokes_text(const Round& round);

/// A figure times a `factor`, to a tenth; null for none.
[[nodiscard]] Json tenths_json(std::optional<double> value, double factor = 1.0);

/// One player's score and figures, with every hole of the round.
[[nodiscard]] Json round_json(const Round& round, int player, CourseKind kind,
                              double benchmark = handicap_of(Skill::tour));

// What is counted by the hole is given for 18.
[[nodiscard]] Json figures_json(const ShotFigures& figures);
[[nodiscard]] std::string figures_text(const ShotFigures& figures);

}  // namespace lipout
