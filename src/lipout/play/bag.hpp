#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/play/swing.hpp>

#include <array>

namespace lipout {

/// How far a shot goes on level ground in calm air, in metres.
struct Reach {
    double carry = 0.0;
    double total = 0.0;
};

/// The clubs, with distances found by simulating each swing at a range of speeds. Making one takes
/// a few hundred shots, so keep it for as long as the course stays the same.
class Bag {
public:
    /// Chips and putts are measured on `putting_surface`.
    explicit Bag(const Turf& turf = {}, SurfaceId putting_surface = SurfaceId::green);

    /// For the course's turf, and the surface round its first cup.
    explicit Bag(const BakedCourse& course);

    /// The distance at the top of the meter: the carry of a full swing or a pitch, and the total of
    /// a chip or a putt. A swing goes `power` times this, from a clean lie.
    [[nodiscard]] double meter_length(const Swing& swing) const;

    /// At the swing's power, hit straight from a clean lie.
    [[nodiscard]] Reach reach(const Swing& swing) const;

    /// Rough and sand cost speed and spin, and a slope tips the launch with it.
    [[nodiscard]] Launch launch(const Swing& swing, const Lie& lie) const;

private:
    static constexpr std::size_t sample_count = 12;
    struct Sample {
        double effort = 0.0;  ///< Share of the club's top speed.
        Reach reach;
    };
    using Chart = std::array<Sample, sample_count>;

    [[nodiscard]] const Chart& chart(const Swing& swing) const;
    [[nodiscard]] Sample sample_at(const Swing& swing) const;

    std::array<std::array<Chart, 4>, club_count> charts_{};  ///< By club and kind.
};

/// About the share of its distance that a swing keeps from this surface; 1 from a clean lie.
[[nodiscard]] double distance_kept(const Swing& swing, SurfaceId surface);

}  // namespace lipout
