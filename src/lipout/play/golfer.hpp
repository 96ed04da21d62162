#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/practice.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/play/scatter.hpp>

#include <memory>
#include <span>

namespace lipout {

/// How someone hits the ball, before it is measured on any course.
struct Abilities {
    StockShots stock = tour_shots();
    Distances distances = Distances::tour;  ///< Where `stock` came from; never `automatic`.
    ClubSet learnt;                         ///< The clubs in `stock` that go as their shots say.
    ClubSet left_out;
    Scatter scatter;
    int measured_clubs = 0;  ///< With none, the scatter is that of their handicap.
};

/// `profile` is null for a guest and for the computer. Of their `shots`, only those that were hit
/// in the same way, at a launch monitor or by the meter, tell of their scatter.
[[nodiscard]] Abilities abilities_of(const Player& player, const Profile* profile,
                                     std::span<const PracticeShot> shots, bool has_monitor);

/// What the game knows of a player in a round.
struct Golfer {
    std::shared_ptr<const Bag> bag;
    Scatter scatter;
    int measured_clubs = 0;
    double handicap = 0.0;  ///< That is assumed: `level_of` the player.
};

/// In this `air`, with the player's ball. `usual` is the tour's bag on this course, which is shared
/// if it is theirs too; it may be null.
[[nodiscard]] Golfer golfer_on(const BakedCourse& course, Air air, const Player& player,
                               const Abilities& abilities, const std::shared_ptr<const Bag>& usual);

/// With a bag that knows whether the lie counts.
[[nodiscard]] Golfer under_rules(Golfer golfer, const Rules& rules);

}  // namespace lipout
