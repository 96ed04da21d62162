#pragma once

#include <lipout/maps/tags.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the tags of a hole line, a tee or a green say about the round.

namespace lipout {

/// The number that its `ref` or `name` gives.
[[nodiscard]] std::optional<int> hole_number_of(const Tags& tags);

/// From `par`, or else from `par:COLOUR`: that of the `tee` that is played from (a value of the key
/// `tee`, which may be empty), or else of the one furthest back.
[[nodiscard]] std::optional<int> par_of(const Tags& tags, std::string_view tee);

/// Whether a tee or a green is not part of the round.
[[nodiscard]] bool is_for_practice(const Tags& tags);

/// The course that it says it belongs to; may be empty.
[[nodiscard]] std::string_view stated_course(const Tags& tags);

/// The words beside its number, which may name a course: "Red" of "Red 1" and "R" of "R1", but
/// nothing of "Hole 1".
[[nodiscard]] std::string course_in_name(const Tags& tags);

/// The sets that play from a tee, such as "white" and "yellow" of `tee=white;yellow`.
[[nodiscard]] std::vector<std::string> tee_colors_of(const Tags& tags);

}  // namespace lipout
