#pragma once

#include <lipout/core/units.hpp>
#include <lipout/play/round.hpp>

#include <cstddef>
#include <string>
#include <vector>

// Which strokes are worth seeing again, and what to say of them.

namespace lipout {

/// The strokes that it gained on a tour player's. In mini-golf only a holed putt has any, by its
/// length.
[[nodiscard]] double merit_of(const HolePlay& hole, const Stroke& stroke, CourseKind kind);

/// About a putt holed from 20 feet, an iron to 4 feet, or a mini-golf ace.
[[nodiscard]] bool is_great(const HolePlay& hole, const Stroke& stroke, CourseKind kind);

struct Clip {
    int hole = 0;    ///< In `Round::holes`.
    int stroke = 0;  ///< In `HolePlay::strokes`.

    bool operator==(const Clip&) const = default;
};

/// The best strokes that people played, one to a hole and at `most` so many, in the order of play.
/// Only the very best may be no better than ordinary.
[[nodiscard]] std::vector<Clip> highlights_of(const Round& round, CourseKind kind,
                                              std::size_t most);

/// "Holed from 24 ft", "7 iron from 162 yd to 4 ft", "Driver, 281 yd".
[[nodiscard]] std::string stroke_caption(const HolePlay& hole, const Stroke& stroke, Units units);

}  // namespace lipout
