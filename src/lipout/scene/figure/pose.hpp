#pragma once

#include <lipout/scene/figure/address.hpp>

#include <cstdint>

// A golfer at any point of a stroke:
//     const std::optional<Address> address = address_ball(world, ball, swing, false);
//     const Skeleton at_impact = pose_of(*address, {.back = 1.0, .through = 1.0});

namespace lipout {

enum class Reaction : std::uint8_t { none, slump, hand_to_head, wave, fist_pump, arms_up };

/// The default is the address.
struct SwingPosition {
    double back = 0.0;     ///< How far the club is or was taken back, 0 to 1.
    double through = 0.0;  ///< 0 on the way back and at the top, 1 at the ball, 2 at the finish.
    Reaction reaction = Reaction::none;
    double reacting = 0.0;  ///< Seconds since the reaction began.
};

/// In the world's space.
[[nodiscard]] Skeleton pose_of(const Address& address, const SwingPosition& position);

}  // namespace lipout
