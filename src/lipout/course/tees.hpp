#pragma once

#include <lipout/course/bake.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace lipout {

/// Those that the course names, or else the usual ones for its kind.
[[nodiscard]] std::vector<TeeSet> tee_sets_of(const Course& course);

/// The place in `tee_sets` of the set with this name, in any letter case. `back` is always the
/// first and `forward` the last; there is always a `middle`; and no name means the set that is
/// nearest to the holes' own tees.
[[nodiscard]] std::optional<std::size_t> find_tee_set(const BakedCourse& course,
                                                      std::string_view name);

[[nodiscard]] BakedTee tee_of(const BakedHole& hole, std::size_t set);

/// Of all the holes, in metres.
[[nodiscard]] double length_of(const BakedCourse& course, std::size_t set);

/// The colour that a word such as "red" names.
[[nodiscard]] std::optional<Color> tee_color_named(std::string_view word);

/// Of its markers, and on the card.
[[nodiscard]] Color color_of(const TeeSet& set);

/// The share of a hole's length that is usually left to the `set` of so many.
[[nodiscard]] double usual_share(std::size_t set, std::size_t count);

// For `bake`.

/// What `BakedTee::length` is with the cup where the hole now has it.
[[nodiscard]] double length_from(const BakedHole& hole, const BakedTee& tee);

/// Fills in the sets, and the tees of each hole from its one of `sources`. If the shortest set that
/// is stated leaves a short hitter a carry that they cannot make, one more is added.
void set_out_tees(BakedCourse& baked, std::span<const Hole* const> sources);

}  // namespace lipout
