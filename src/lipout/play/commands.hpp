#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/round.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lipout {

// A round is played by commands, with no window, file, socket or clock:
//     Step step = apply(start_round(course), course, bag, 0, MeasuredShot{launch});
//     for (const RoundEvent& event : step.events) { ... }

/// A stroke, as the ball leaves its lie, with the world's heading.
struct Strike {
    Club club = Club::driver;
    Launch launch;
    std::optional<double> time;  ///< On the world's clock; `next_stroke_time` if there is none.
    bool is_misread = false;
};

/// A stroke as a launch monitor measures it on a level mat, with its heading from the line of aim.
struct MeasuredShot {
    Launch launch;
    std::optional<Club> club;    ///< If it is not the one in hand.
    std::optional<double> line;  ///< The heading of the aim, if it is not the round's.
    std::optional<double> time;
};

struct Aim {
    Vec2 at{};
};

struct ChooseClub {
    Club club = Club::driver;
};

struct TakeDrop {
    int option = 0;  ///< Among `drops_on_offer`.
};

struct PlaceBall {
    Vec2 at{};
};

/// In a scramble, the team goes on from this player's ball.
struct ChooseBall {
    int player = 0;
};

/// Above Easy it is marked on the card, once for each hole. The advice itself is `advise`.
struct AskCaddie {};

struct PickUp {};
/// See `after_mulligan`.
struct Mulligan {
    bool is_for_misread = false;  ///< It is free then, if the stroke `is_misread`.
    bool is_own = false;          ///< Among strangers: see `after_own_mulligan`.
};

struct RestartHole {};
struct NextHole {};

struct SetWind {
    Vec3 wind{};  ///< Metres per second, for the rest of the hole.
};

/// The last four may come from anyone; the others only from a player who `may_play`.
using RoundCommand =
    std::variant<Strike, MeasuredShot, Aim, ChooseClub, TakeDrop, PlaceBall, ChooseBall, AskCaddie,
                 PickUp, Mulligan, RestartHole, NextHole, SetWind>;

/// The player whose turn it is may play.
struct Ready {
    bool is_same_turn = false;  ///< Only the aim, the club, the wind or the caddie's mark is new.
};

/// Of `hole().strokes.back()`, as is `Stopped`. The stroke is already counted.
struct Struck {
    Shot shot;
};

struct Stopped {};
struct BallsToChoose {};  ///< The player whose turn it is must send `ChooseBall`.
struct CardChanged {};    ///< The hole is over.

struct Refused {
    std::string reason;  ///< A clause, for people.
};

using RoundEvent = std::variant<Ready, Struck, Stopped, BallsToChoose, CardChanged, Refused>;

struct Step {
    Round round;
    std::vector<RoundEvent> events;
};

/// On all the cards together, so that a round fits its file. After that, balls are picked up.
inline constexpr int most_strokes_in_a_round = 10'000;

/// The only judge of what is legal. A refused command leaves the round as it was, and `Refused` is
/// then its one event. `player` is who asks; any other number stands for an onlooker.
/// `bag` is that of the player who is to play.
[[nodiscard]] Step apply(Round round, const BakedCourse& course, const Bag& bag, int player,
                         const RoundCommand& command);

/// How the round stands for someone who comes to it now: `Ready`, `BallsToChoose` or `CardChanged`.
[[nodiscard]] RoundEvent standing_event(const Round& round);

[[nodiscard]] bool is_card_full(const Round& round);

/// On the world's clock, which gusts and moving obstacles follow. It depends only on the round,
/// and where all play at once only on the player's own score, so that all meet the same gusts.
[[nodiscard]] double next_stroke_time(const Round& round);

/// The heading that the player whose turn it is has chosen, or else that of the `suggested` swing.
[[nodiscard]] double line_of_aim(const Round& round, const Swing& suggested);

}  // namespace lipout
