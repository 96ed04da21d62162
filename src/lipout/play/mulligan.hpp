#pragma once

#include <lipout/play/round.hpp>

namespace lipout {

/// The stroke that a mulligan would take back: the last that a person played, on this hole or the
/// one before. Null if there is none.
[[nodiscard]] const Stroke* stroke_to_take_back(const Round& round);

/// Of the round's allowance; below 0 once the player is past it.
[[nodiscard]] int mulligans_left(const Round& round, int player);

/// Whether the round counts now, and would not after one that is free for a misread.
[[nodiscard]] bool mulligan_ends_count(const Round& round);

/// Takes back that stroke, and whatever the computer has played since. It is one of its player's
/// mulligans unless it `is_free`.
[[nodiscard]] Round after_mulligan(Round round, const BakedCourse& course, bool is_free = false);

/// The player's last stroke on this hole, unless a stroke that depends on it has followed: a
/// partner's with their ball or, where turns are kept, anyone's. Null if there is none.
[[nodiscard]] const Stroke* own_stroke_to_take_back(const Round& round, int player);

/// Takes back that stroke, which there must be, and no other. The round counts as it did.
[[nodiscard]] Round after_own_mulligan(Round round, int player, bool is_free);

}  // namespace lipout
