#pragma once

#include <lipout/play/commands.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace lipout {

// The host and each guest hold a copy of the round, and keep it the same by playing the same moves:
//     const RoundMove move = shared.move_for(player, MeasuredShot{launch}, bag);
//     const PlayedMove played = shared.play(move);  // Here, and at every other copy.

/// A command that needs no bag, aim or suggestion, and so has the same result everywhere. Those
/// that change the wind or the hole, or another's score, have no such form.
struct RoundMove {
    enum class Kind : std::uint8_t {
        strike,
        drop,
        place,
        choose,
        caddie,
        pick_up,
        mulligan,
        next_hole,  ///< The host's alone.
    };

    Kind kind = Kind::strike;
    int player = 0;
    Club club = Club::driver;
    Launch launch;            ///< As in `Strike`.
    double time = 0.0;        ///< It counts only on a course with moving obstacles.
    bool is_misread = false;  ///< Of a strike. A mulligan is free after one.
    int option = 0;           ///< The drop, or the player whose ball is chosen.
    Vec2 at{};                ///< Where the ball is placed.
};

/// What is settled as the lobby closes. With the set-up, it gives the round on its first tee.
struct RoundOpening {
    std::vector<Player> players;
    // As in `Round` and `HolePlay`; empty unless the round is net.
    std::vector<int> playing_handicaps;
    std::vector<int> stroke_indices;         ///< By hole.
    std::vector<std::vector<int>> received;  ///< By hole, and then by player.
};

[[nodiscard]] RoundOpening opening_of(const Round& round);

/// A course that is `prepared` for the round, with the tour's bag on it.
struct SharedCourse {
    std::shared_ptr<const BakedCourse> baked;
    std::shared_ptr<const Bag> bag;
};

struct PlayedMove {
    RoundMove move;
    std::vector<RoundEvent> events;
    std::vector<int> called;  ///< The players who have a new stroke to make, or a ball to choose.
};

/// So that no one player can use up a round's strokes. After these, the ball must be picked up.
inline constexpr int most_moves_on_a_hole = 100;

class SharedRound {
public:
    /// Throws `Error` if the three do not fit each other.
    SharedRound(SharedCourse course, RoundSetup setup, const RoundOpening& opening);

    /// What the `command` would lead to. Throws `Error` with the reason if it would be refused.
    [[nodiscard]] Step trial(int player, RoundCommand command, const Bag& bag) const;

    /// The same, as a move.
    [[nodiscard]] RoundMove move_for(int player, const RoundCommand& command, const Bag& bag) const;

    /// Throws `Error` with the reason, and changes nothing, if it is not legal.
    PlayedMove play(const RoundMove& move);

    /// A few letters that differ between two copies if any ball or score does.
    [[nodiscard]] std::string checksum() const;

    /// Whether the player's ball, or the hole, has changed since the round had so many `moves`.
    [[nodiscard]] bool has_changed_for(int player, int moves) const {
        return changed_at_[player] > moves;
    }

    /// All who may play, from the one who has waited longest.
    [[nodiscard]] const std::vector<int>& waiting() const { return waiting_; }

    /// As it is seen from that player's ball.
    [[nodiscard]] Round turn_of(int player) const;

    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const SharedCourse& course() const { return course_; }

private:
    std::vector<int> call_players();

    SharedCourse course_;
    Round round_;
    int moves_ = 0;
    std::vector<int> waiting_;
    std::vector<int> changed_at_;     ///< By player, as a count of moves.
    std::vector<int> moves_on_hole_;  ///< By player.
};

}  // namespace lipout
