#pragma once

#include <lipout/play/suggestion.hpp>
#include <lipout/presenter/hand_swing.hpp>

#include <cmath>
#include <optional>

namespace lipout {

/// A person standing over the ball: the aim, the club and the swing, by keys, mouse or stick.
class ShotSetup {
public:
    /// Takes the club and the aim of a suggested `shot`.
    void step_up(const Suggestion& shot, const BakedCourse& course, const BakedHole& hole,
                 const Bag& bag, const Lie& lie);

    /// One tick. Returns how the swing was made, once it is. A press of the pointer starts no drag
    /// unless `pointer_is_free`; for `must_push`, see `DragSwing`.
    std::optional<SwingEffort> update(const Bag& bag, const Input& input, bool pointer_is_free,
                                      bool must_push);

    /// Stops the meter, and hits nothing.
    void abandon_swing();

    /// Club, kind, curve and height; other actions do nothing.
    void choose(const Bag& bag, Action action);

    void aim_at(const Bag& bag, Vec3 point);
    void take_club(const Bag& bag, Club club);

    /// Takes over another's choice of club, aim and power.
    void adopt(const Swing& swing) { swing_ = swing; }

    /// What is aimed. Its power is the one that reaches the target, or as near as the club can.
    [[nodiscard]] const Swing& swing() const { return swing_; }

    /// The swing, at the meter's power while that is running.
    [[nodiscard]] Swing swing_on_the_meter() const;

    [[nodiscard]] bool has_turned() const {
        return std::abs(swing_.heading - aimed_.swing.heading) > 1e-9;
    }

    [[nodiscard]] const Lie& lie() const { return lie_; }

    /// What the power is set for.
    [[nodiscard]] Vec3 target() const {
        return swing_.club < aimed_.swing.club ? far_target_ : aimed_.target;
    }

    [[nodiscard]] TimedSwing::Stage stage() const { return timed_.stage(); }
    [[nodiscard]] MeterReading meter(double seconds_since_tick = 0.0) const;

private:
    [[nodiscard]] double power_for_target(const Bag& bag) const;
    void turn_by_keys(const Input& input);

    World world_;
    Lie lie_;
    bool putter_only_ = false;
    Swing swing_;
    Suggestion aimed_;   ///< As suggested, or as last aimed at a point.
    Vec3 far_target_{};  ///< For a longer club than the aimed one.

    double seconds_turning_ = 0.0;
    TimedSwing timed_;
    DragSwing drag_;
    StickSwing stick_;
};

}  // namespace lipout
