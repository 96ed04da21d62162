#pragma once

#include <lipout/context/contest.hpp>
#include <lipout/context/round_golfers.hpp>
#include <lipout/context/round_keeper.hpp>
#include <lipout/play/session.hpp>

#include <optional>

namespace lipout {

class SharedSession;

/// The round that a window shows, with its saving, its golfers and its clock. The game ticks it,
/// whichever screen or menu is on top.
class GameSession {
public:
    virtual ~GameSession() = default;

    /// Seats the people at this window, and begins.
    virtual Requests start(Seat& people) = 0;

    /// Also lets play go on at once, for a seat that has just caught up with `seconds` of 0.
    virtual Requests tick(double seconds) = 0;

    /// Throws `Error` with the reason if it is refused.
    virtual Requests send(const Seat& from, const RoundCommand& command) = 0;

    /// For a course whose files have changed, and that still has the round's holes.
    virtual Requests change_course(LoadedCoursePtr loaded) = 0;

    [[nodiscard]] virtual const Round& round() const = 0;
    [[nodiscard]] virtual const LoadedCoursePtr& loaded() const = 0;
    [[nodiscard]] virtual const RoundKeeper& keeper() const = 0;
    [[nodiscard]] virtual const RoundGolfers& golfers() const = 0;

    /// Whether the player is a person at this window.
    [[nodiscard]] virtual bool is_here(int player) const = 0;

    /// The world's, which moving obstacles follow. The people's seat sets it to what they see.
    [[nodiscard]] virtual double clock() const = 0;
    virtual void set_clock(double seconds) = 0;

    /// Null for a round that is played for its own sake.
    [[nodiscard]] virtual Contest* contest() const { return nullptr; }

    /// Null unless the round is played over a network.
    [[nodiscard]] virtual SharedSession* shared() { return nullptr; }

    /// What the computer means to do. It shows its aim for a moment, so that people can follow.
    [[nodiscard]] virtual std::optional<Move> computer_move() const { return std::nullopt; }
};

}  // namespace lipout
