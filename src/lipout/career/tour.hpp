#pragma once

#include <lipout/play/conditions.hpp>

#include <array>
#include <span>
#include <string_view>
#include <vector>

// The tiers and the events that every season has. A stored `Season` depends on their number and
// their order, and on the size of the field.

namespace lipout {

inline constexpr int field_size = 19;            ///< Computer golfers.
inline constexpr int entrants = field_size + 1;  ///< The person is the first of them.
inline constexpr int places_in_cut = 10;         ///< With any who tie.
inline constexpr int places_promoted = 3;
inline constexpr int last_safe_place = 16;

struct Tier {
    std::string_view name;
    std::string_view tees;
    double best_handicap = 0.0;
    double worst_handicap = 0.0;
    double stimp = 10.0;                               ///< Feet.
    std::array<std::string_view, field_size> golfers;  ///< The best first.
};

/// The lowest first.
[[nodiscard]] std::span<const Tier> tiers();

/// Of one of the tier's `golfers`. The field has five levels, so that it needs only five bags.
[[nodiscard]] double field_handicap(const Tier& tier, int golfer);

struct EventRound {
    std::string_view course;
    std::vector<int> holes;  ///< Indices in `BakedCourse::holes`.
};

struct TourEvent {
    std::string_view name;
    std::string_view summary;  ///< One line.
    std::vector<EventRound> rounds;
    PlayingConditions conditions;   ///< But for the speed of the greens, which is the tier's.
    bool has_cut = false;           ///< After the first round.
    int weight = 1;                 ///< Its points are multiplied by this.
    bool goes_straight_on = false;  ///< Its rounds have one hole each, and are played as one.
};

[[nodiscard]] std::span<const TourEvent> tour_events();

/// The place in `Season::rounds` of an event's first round; past the last event, their number.
[[nodiscard]] int first_round_of(int event);

/// The event that a place in `Season::rounds` belongs to.
[[nodiscard]] int event_of_round(int round);

}  // namespace lipout
