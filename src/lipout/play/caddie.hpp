#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/scatter.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace lipout {

/// What a ball comes to, as a golfer sorts it.
enum class Fate : std::uint8_t { holed, green, fairway, rough, sand, water, out };

inline constexpr std::size_t fate_count = 7;

struct CloudPoint {
    Vec3 position{};
    Fate fate = Fate::fairway;

    bool operator==(const CloudPoint&) const = default;
};

struct Advice {
    Swing swing;
    double time = 0.0;   ///< When to hit, on the world's clock; as good any `cycle` later.
    double cycle = 0.0;  ///< Seconds; 0 if no moving obstacle is in play.

    /// To hole out, this one included, if the rest are played to the player's handicap.
    double strokes = 0.0;
    std::vector<CloudPoint> cloud;  ///< Of the swing with the player's scatter, each as likely.
    std::vector<Ball> path;         ///< Of the swing hit truly, in the steady wind.
    int shots = 0;                  ///< Simulated to find all this.

    /// The share of the cloud, 0 to 1.
    [[nodiscard]] double chance_of(Fate fate) const;
    bool operator==(const Advice&) const = default;
};

inline constexpr int shots_per_effort = 2'000;

struct Thinking {
    int effort = 1;    ///< At most this many times `shots_per_effort` shots are simulated.
    int threads = 0;   ///< 0 for every core. The advice is the same for any number.
    double now = 0.0;  ///< The earliest time to hit.
};

/// The stroke with which the player whose turn it is can expect to hole out in the fewest. It
/// depends on nothing but the arguments, and knows the wind but neither its gusts nor the error
/// that the swing will have.
[[nodiscard]] Advice advise(const Round& round, const BakedCourse& course, const Bag& bag,
                            const Scatter& scatter, const Thinking& thinking = {});

}  // namespace lipout
