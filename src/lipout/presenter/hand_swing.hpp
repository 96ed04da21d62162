#pragma once

#include <lipout/presenter/swing_meter.hpp>

#include <algorithm>
#include <optional>

// Swings that follow a hand. Its place is measured from where it began, in full pulls: x is to the
// right, and y is 1 when the club is drawn right back.

namespace lipout {

/// Back for the power, and forward through the ball. The push is judged by its line and its time.
/// A hand that eases forward and rests only takes power off.
class PushedSwing {
public:
    /// What suits one device.
    struct Feel {
        double through = 0.0;      ///< How far past its start the hand goes to hit.
        double seconds = 0.0;      ///< Of a push from full power in perfect time.
        double worst_angle = 0.0;  ///< Radians off straight, for the worst miss.
    };

    /// A push that takes this many times too long, or too short, is as bad as counts.
    static constexpr double worst_tempo = 2.1;

    explicit PushedSwing(const Feel& feel) : feel_(feel) {}

    /// One tick. Returns the swing as the hand passes through the ball.
    std::optional<SwingEffort> move(Vec2 hand, double time);

    /// The same for a hand that is heard of only when it moves, and stood still until just before.
    std::optional<SwingEffort> step(Vec2 hand, double time);

    /// Counts the hand as still until `time`.
    void rest_until(double time) { move(hand_, std::max(time, time_)); }

    /// Ends the swing: a push that is well on its way counts, and any other is `dropped`.
    [[nodiscard]] std::optional<SwingEffort> let_go(double time) const;

    [[nodiscard]] MeterReading reading() const;

    /// Of a push in perfect time, from the top to the hit. A short one is quicker.
    [[nodiscard]] static double ideal_seconds(const Feel& feel, double power) {
        return feel.seconds * (0.6 + 0.4 * power);
    }

private:
    [[nodiscard]] SwingEffort effort(double seconds) const;

    Feel feel_;
    Vec2 hand_{};
    Vec2 top_{};
    double time_ = 0.0;     ///< Of the last move.
    double at_top_ = 0.0;   ///< When the hand was last there.
    double pushing_ = 0.0;  ///< When it last moved forward.
};

/// The mouse: a drag sideways aims, and a drag down the screen draws the club back.
class DragSwing {
public:
    struct Result {
        double turn = 0.0;  ///< Sideways drag in this tick, in heights of the viewport.
        std::optional<SwingEffort> swing;
    };

    /// Heights of the viewport from no power to full.
    static constexpr double full_pull = 0.3;
    static constexpr PushedSwing::Feel feel{0.08, 0.2, 0.25};

    /// One tick. The press that starts a drag counts only if `may_start`. Unless it `must_push`,
    /// the swing is made by letting go. It goes by the times of the steps, never by the tick's.
    Result update(const Input& input, bool may_start, bool must_push);

    [[nodiscard]] MeterReading reading() const;

private:
    enum class Stage { idle, undecided, aiming, pulling };

    void follow(const PointerStep& step, double height, Result& result);

    Stage stage_ = Stage::idle;
    Vec2 anchor_{};  ///< In heights of the viewport.
    Vec2 last_{};    ///< In pixels.
    double now_ = 0.0;
    SwingEffort dragged_;
    std::optional<PushedSwing> pushed_;
};

/// A gamepad's right stick: back, and then forward. One that springs back to rest hits nothing.
class StickSwing {
public:
    static constexpr PushedSwing::Feel feel{0.6, 0.15, 0.4};

    /// One tick.
    std::optional<SwingEffort> update(const Input& input);

    [[nodiscard]] MeterReading reading() const {
        return pushed_ ? pushed_->reading() : MeterReading{};
    }

private:
    std::optional<PushedSwing> pushed_;
    bool was_centred_ = false;  ///< A swing starts from rest.
};

}  // namespace lipout
