#pragma once

#include <lipout/play/lie.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace lipout {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

/// What a difficulty changes. The ball, the wind and the ground are the same in all of them.
struct Assists {
    bool arc = true;           ///< The preview arc and landing ring.
    bool arc_in_wind = false;  ///< The preview allows for the wind.
    bool putt_break = false;   ///< The preview of a putt follows the slope.
    bool slope_grid = true;    ///< On the green.
    bool power_mark = true;    ///< The suggested power is marked on the meter.
    double sweet_spot = 0.0;   ///< A miss on the meter up to this, of 1, is a true hit.
    double worst_error = 1.0;  ///< The `Swing::error` of a complete miss.
    bool judges_tempo = true;  ///< A mouse or a stick must swing through the ball, and in time.
};

[[nodiscard]] Assists assists_for(Difficulty difficulty);

/// For a lofted shot from a `lie`. Rough, sand and slopes narrow the margin for a true hit.
[[nodiscard]] Assists assists_from(Assists assists, const Lie& lie);

/// The `Swing::error` or `Swing::contact` for a `miss` of line or of tempo, from -1 to 1.
[[nodiscard]] double swing_error(const Assists& assists, double miss);

}  // namespace lipout
