#pragma once

#include <lipout/shell/input.hpp>

#include <cstdint>
#include <optional>

namespace lipout {

enum class SwingStyle : std::uint8_t {
    timed,    ///< Three presses.
    dragged,  ///< Drawn back and let go, where that is enough.
    pushed,   ///< Drawn back and pushed through the ball.
    dropped,  ///< Let go at the top, where it should have been pushed.
};

/// How a swing was made.
struct SwingEffort {
    double power = 0.0;  ///< 0 to 1.
    double miss = 0.0;   ///< -1 is as early or as far left as counts, 1 as late or as far right.
    double tempo = 0.0;  ///< -1 is as slow as counts, 1 as rushed.
    SwingStyle style = SwingStyle::timed;
};

/// What the meter shows.
struct MeterReading {
    bool active = false;
    double power = 0.0;
    std::optional<double> needle;  ///< On the scale of `power`; a true hit is at 0.
    double downswing = 0.0;        ///< 0 until the club starts down, and 1 at the ball.
};

/// The softest swing that the meter makes, as a share of full power.
inline constexpr double least_swing_power = 0.02;

/// The needle's distance from 0 at which a miss is at its worst.
inline constexpr double meter_miss_range = 0.14;

/// Three presses: start, power, accuracy. Each counts at its own time, not at the tick's.
class TimedSwing {
public:
    enum class Stage { idle, power, accuracy };

    static constexpr double rise_seconds = 1.15;    ///< From no power to full, and as long back.
    static constexpr double return_seconds = 0.85;  ///< The needle, from the top to a true hit.

    /// One tick. A swing that is left to fall back to no power is abandoned.
    std::optional<SwingEffort> update(const Input& input);

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] MeterReading reading(double seconds_since_tick) const;

private:
    Stage stage_ = Stage::idle;
    double began_ = 0.0;  ///< Time of the press that began the stage.
    double now_ = 0.0;
    double power_ = 0.0;
};

}  // namespace lipout
