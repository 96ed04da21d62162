#pragma once

#include <lipout/core/units.hpp>
#include <lipout/play/conditions.hpp>
#include <lipout/shell/menu.hpp>

#include <string>

namespace lipout {

/// It edits `conditions`, which must outlive it.
[[nodiscard]] MenuPage conditions_page(PlayingConditions& conditions, const BakedCourse& course,
                                       Units units);

/// What differs from the usual, in a few words.
[[nodiscard]] std::string conditions_summary(const PlayingConditions& conditions, Units units);

}  // namespace lipout
