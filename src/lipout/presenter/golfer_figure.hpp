#pragma once

#include <lipout/play/round.hpp>
#include <lipout/presenter/swing_meter.hpp>
#include <lipout/scene/figure/pose.hpp>
#include <lipout/view/frame.hpp>

#include <optional>
#include <span>

namespace lipout {

/// The person who hits the ball, in time: the club follows the meter back and down, and after the
/// strike swings on to a finish that is held.
class GolferFigure {
public:
    /// Sets up for a `swing`, or stands aside if there is no `address`.
    void stand(const std::optional<Address>& address, const Swing& swing);

    /// One tick before the strike.
    void follow(const MeterReading& meter);

    /// Finishes the swing that is under way at a `power`, or makes a whole one. Returns the seconds
    /// until the club meets the ball, which are none if it is all but there or if `at_once`.
    double strike(double power, bool is_whole, bool at_once);

    /// One tick after it, in which `seconds` pass.
    void advance(double seconds);

    void react(Reaction reaction);

    [[nodiscard]] const std::optional<Address>& address() const { return address_; }

    /// Between the feet.
    [[nodiscard]] std::optional<Vec3> place() const {
        return address_ ? std::optional(feet_of(*address_)) : std::nullopt;
    }

    /// `share` runs from 0, before the last tick, to 1, after it.
    [[nodiscard]] std::optional<Skeleton> skeleton(double share = 1.0) const;

private:
    std::optional<Address> address_;
    double longest_ = 1.0;  ///< The backswing at full power.
    SwingPosition position_;
    SwingPosition previous_;
    SwingPosition struck_from_;
    double top_ = 0.0;           ///< Of the backswing that the strike comes from.
    double back_seconds_ = 0.0;  ///< From the strike's beginning to the top,
    double down_seconds_ = 0.0;  ///< and from there to the ball.
    double seconds_ = 0.0;       ///< Since that beginning.
};

/// The swing that a stroke looks to have been, along a compass `heading`.
[[nodiscard]] Swing swing_seen_in(const Stroke& stroke, double heading);

/// Adds the golfer to a frame. One who would hide any of the points that are to be `kept_in_view`
/// is only a ghost, and one who is right by the eye is left out.
void add_golfer(Frame& frame, const Skeleton& skeleton, Club club, Color color, Quality quality,
                std::span<const Vec3> kept_in_view);

}  // namespace lipout
