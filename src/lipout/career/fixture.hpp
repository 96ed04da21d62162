#pragma once

#include <lipout/play/career_record.hpp>
#include <lipout/play/round.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// A round of stroke play that is the same for all who play it.
struct Fixture {
    std::string course;      ///< A built-in name.
    std::vector<int> holes;  ///< Indices in `BakedCourse::holes`.
    std::string tees;
    std::uint64_t seed = 1;
    PlayingConditions conditions;

    bool operator==(const Fixture&) const = default;
};

/// For one player, from the fixture's tees. A ball is picked up at `HolePlay::most_strokes`.
[[nodiscard]] RoundSetup setup_of(const Fixture& fixture, Player player);

/// The first player's card as the round now stands.
[[nodiscard]] ContestCard card_of(const Round& round, std::string file = "");

/// Adds what `played` has beyond `card`. A score that is on the card is never changed.
void enter_scores(ContestCard& card, const ContestCard& played);

/// Each hole that is left scores double par, and no less than 7.
void retire(ContestCard& card);

/// Of as many holes as there are `strokes`.
[[nodiscard]] int strokes_over_par(std::span<const int> strokes, std::span<const int> pars);

/// "holes 3 to 6", "holes 2, 5, 9", "hole 1", from indices that rise.
[[nodiscard]] std::string holes_text(std::span<const int> holes);

}  // namespace lipout
