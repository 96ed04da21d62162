#pragma once

#include <lipout/play/difficulty.hpp>
#include <lipout/play/swing.hpp>
#include <lipout/presenter/swing_meter.hpp>

#include <string>

namespace lipout {

/// What came of a swing, and why. It stays on the meter while the ball is on its way.
struct StrikeVerdict {
    Swing swing;           ///< As it was made.
    MeterReading reading;  ///< The power, and the needle where the miss left it.
    std::string words;     ///< "Early: left · 92% power".
    bool is_pure = false;
};

/// Of the `effort` at a swing that was `aimed`, under the `assists` for its lie.
[[nodiscard]] StrikeVerdict judge(const Swing& aimed, const SwingEffort& effort,
                                  const Assists& assists, bool left_handed);

}  // namespace lipout
