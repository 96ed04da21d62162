#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/physics/air.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/play/contact.hpp>
#include <lipout/play/lie.hpp>
#include <lipout/play/swing.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace lipout {

/// How far a shot goes on level ground in calm air, in metres.
struct Reach {
    double carry = 0.0;
    double total = 0.0;
};

/// The clubs, with distances found by simulating each swing at a range of speeds. Making one takes
/// some two thousand shots, so keep it for as long as the course stays the same.
class Bag {
public:
    /// Chips and putts are measured on `putting_surface`.
    explicit Bag(const Turf& turf = {}, SurfaceId putting_surface = SurfaceId::green,
                 const StockShots& stock = tour_shots(), ClubSet left_out = {},
                 const Air& air = {});

    /// For the course's turf, and the surface round its first cup.
    explicit Bag(const BakedCourse& course, const StockShots& stock = tour_shots(),
                 ClubSet left_out = {}, const Air& air = {});

    /// Only the clubs that it holds are suggested, but any can be swung.
    [[nodiscard]] bool holds(Club club) const {
        return !left_out_[static_cast<std::size_t>(club)] || !may_leave_out(club);
    }

    /// The club itself if the bag holds it; else the next shorter that it does, or the shortest
    /// wedge.
    [[nodiscard]] Club in_place_of(Club club) const;

    /// The next club that it holds: a shorter one for a `step` of 1, and a longer for -1. At the
    /// end of the bag, `club` itself.
    [[nodiscard]] Club next_club(Club club, int step) const;

    /// The same clubs, for a round in which every lie plays `as_on_a_mat`.
    [[nodiscard]] Bag without_lie_effects() const;

    /// What it was measured in: the day's air and the player's ball, with no wind.
    [[nodiscard]] const Air& air() const { return air_; }

    /// The distance at the top of the meter: the carry of a full swing or a pitch, and the total of
    /// a chip or a putt. A swing goes `power` times this, from a clean lie.
    [[nodiscard]] double meter_length(const Swing& swing) const;

    /// At the swing's power, hit truly from `surface`.
    [[nodiscard]] Reach reach(const Swing& swing, SurfaceId surface = SurfaceId::fairway) const;

    /// The share of its distance that a swing keeps from `surface`; 1 from a clean lie.
    [[nodiscard]] double distance_kept(Swing swing, SurfaceId surface) const;

    /// Rough and sand cost speed and spin, and a slope tips the launch with it.
    [[nodiscard]] Launch launch(const Swing& swing, const Lie& lie) const;

private:
    struct Sample {
        double effort = 0.0;  ///< Share of the swing's top speed.
        Reach reach;
        double bend = 0.0;  ///< Radians that the flight turns towards its curve.
    };
    using Chart = std::array<Sample, 12>;  ///< From no effort to all of it.

    /// One club and kind of swing, hit in each way.
    struct Charts {
        Chart straight, low, high, curved, from_rough, from_sand;
    };

    [[nodiscard]] Chart measure(const World& ground, const Swing& swing, SurfaceId lie) const;
    [[nodiscard]] Chart chart_for(const Swing& swing) const;
    [[nodiscard]] Sample sample_at(const Swing& swing) const;

    StockShots stock_;
    ClubSet left_out_;
    Air air_;
    bool feels_lie_ = true;
    std::vector<Charts> charts_;  ///< By club, then by kind.
};

}  // namespace lipout
