#pragma once

#include <lipout/play/round.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// "Hole in one", "Birdie", "Double bogey", "5 over par".
[[nodiscard]] std::string score_name(int strokes, int par);

/// "-2", "E", "+3".
[[nodiscard]] std::string to_par_text(int over_par);

/// "1 stroke", "4 strokes".
[[nodiscard]] std::string stroke_count_text(int strokes);

/// A line to show the player, such as "In the water: one penalty stroke"; empty for `play_on`.
[[nodiscard]] std::string_view describe(Ruling ruling);

/// The same for a stroke's ruling, but it tells a dry penalty area from water.
[[nodiscard]] std::string_view describe(const Stroke& stroke);

/// One player's line on the card for a hole that they have finished.
struct CardEntry {
    int strokes = 0;
    int penalties = 0;
    int putts = 0;                ///< Strokes on the green, with those that were given.
    std::optional<bool> fairway;  ///< Whether the tee shot found it; nothing on a par 3.
    bool green = false;           ///< Reached in regulation: with two putts left for par.
};

[[nodiscard]] std::optional<CardEntry> card_entry(const HolePlay& hole, int player);

/// A player's sums over the holes that they have finished.
struct Totals {
    int holes = 0;
    int strokes = 0;
    int over_par = 0;
    int penalties = 0;
    int putts = 0;
    int fairways = 0;
    int fairway_chances = 0;
    int greens = 0;

    bool operator==(const Totals&) const = default;
};

[[nodiscard]] Totals totals_of(const Round& round, int player);

/// As its format says it.
[[nodiscard]] std::string result_text(const Round& round);

/// How far a round has got: "Hole 3 · 9 strokes (+1)".
[[nodiscard]] std::string progress_text(const Round& round);

/// Whether any card has a stroke on it.
[[nodiscard]] bool has_begun(const Round& round);

/// Null if the player has made none on the hole.
[[nodiscard]] const Stroke* last_stroke_of(int player, const HolePlay& hole);

/// Of the ball whose turn it is. The drop may then be changed for nothing.
[[nodiscard]] bool was_dropped_for_penalty_area(const Round& round);

}  // namespace lipout
