#pragma once

#include <lipout/collision/arc.hpp>
#include <lipout/physics/contact.hpp>
#include <lipout/physics/shot_recorder.hpp>
#include <lipout/physics/world.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// The movers of a world, as one ball meets them.
///
/// A mover changes only the ball's velocity, and the ball then travels as it always does, so no
/// mover can put it through anything fixed. One that pushes or carries the ball does so by a run of
/// taps too small to see. One that would crush it squeezes it out sideways and passes by.
class Machinery {
public:
    explicit Machinery(const World& world) : world_(world) {}

    /// Begins a shot. A ball that lies a little into the top of a mover is lifted onto it.
    void place(Ball& ball);

    /// How long the ball can follow `arc` from `time` before a mover meets it; `never` if for the
    /// whole `duration`.
    [[nodiscard]] double free_time(const Arc& arc, double time, double duration) const;

    /// How long until a mover reaches a ball at rest; `never` if none will.
    [[nodiscard]] double time_until_pushed(const Ball& ball) const;

    /// Answers each mover that has met the ball. `floor` is the normal of what it was rolling on,
    /// or zero. Returns whether a mover is carrying it.
    bool strike(Ball& ball, Vec3 floor, ShotRecorder& recorder);

    /// Whether movers have kept the ball going for so long that they never would let it stop.
    [[nodiscard]] bool is_endless(const Ball& ball) const;

private:
    struct Touch {
        Contact contact;
        Vec3 velocity{};
    };

    [[nodiscard]] std::optional<Touch> touch_of(const Mover& mover, const Ball& ball) const;
    [[nodiscard]] bool is_passing(const Mover& mover) const;

    const World& world_;
    std::vector<const Mover*> passing_;  ///< Those that the ball ignores until it is clear of them.
    double first_strike_ = never;
};

}  // namespace lipout
