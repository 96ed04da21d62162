#pragma once

#include <lipout/play/ability.hpp>
#include <lipout/play/contact.hpp>
#include <lipout/play/practice.hpp>
#include <lipout/play/scatter.hpp>

#include <optional>
#include <span>

namespace lipout {

inline constexpr std::size_t fewest_shots_to_learn_from = 5;  ///< With one club.

/// A person's full swings as the range has seen them.
struct OwnGame {
    StockShots stock;  ///< For a `Bag`. A club's usual miss is in its heading.
    Scatter scatter;
    ClubSet measured;  ///< The other clubs go as typed, or else follow these.
};

/// Nothing unless some club of the bag has enough shots. Putts, chips and pitches, which the range
/// does not measure, keep the scatter of `usual`.
[[nodiscard]] std::optional<OwnGame> own_game(std::span<const ClubRecord> records,
                                              const Scatter& usual,
                                              std::span<const ClubCarry> typed = {});

}  // namespace lipout
