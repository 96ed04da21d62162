#pragma once

#include <lipout/core/units.hpp>

#include <string>
#include <string_view>

// Lengths in the player's units, to the three figures that a builder needs.

namespace lipout {

struct LengthUnit {
    double size = 1.0;  ///< Metres.
    std::string_view symbol;

    [[nodiscard]] std::string text(double metres) const;
};

/// For a width or a height: centimetres or metres; inches or feet.
[[nodiscard]] LengthUnit unit_for_size(double metres, Units units);

/// For a way over the ground: the same, but yards from where a round would show them.
[[nodiscard]] LengthUnit unit_for_distance(double metres, Units units);

[[nodiscard]] std::string size_text(double metres, Units units);
[[nodiscard]] std::string distance_text(double metres, Units units);

/// The longest distance within `metres`, which is above 0, that is 1, 2 or 5 times a power of ten
/// in its own unit.
[[nodiscard]] double round_distance_within(double metres, Units units);

}  // namespace lipout
