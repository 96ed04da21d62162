#pragma once

#include <lipout/play/commands.hpp>
#include <lipout/play/computer.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace lipout {

/// Where players sit: a keyboard with its launch monitor, the computer, a pipe. A seat sends
/// commands and hears events, and that is all.
class Seat {
public:
    virtual ~Seat() = default;

    /// Every event but a refusal, with the round as its command left it.
    virtual void hear(const RoundEvent& /*event*/, const Round& /*round*/) {}

    /// Asked on the turn of its player. A seat that chooses its own moment calls `send` instead.
    virtual std::optional<RoundCommand> next_command(const Round& /*round*/) {
        return std::nullopt;
    }

    /// While any seat is still showing what it heard, nobody is asked and no hole is begun.
    [[nodiscard]] virtual bool is_behind() const { return false; }
};

/// Holds a round for its seats, and is the only loop of turns. The course, the bags and the
/// seats must outlive it.
class Session {
public:
    /// Is given each new state that is worth storing, before any seat hears of it.
    using Save = std::function<void(const Round&)>;

    /// Gives a player's bag.
    using Bags = std::function<const Bag&(int player)>;

    Session(
        const BakedCourse& course, Bags bags, Round round, Save save = [](const Round&) {});

    /// The seat plays for those whom `holds` picks, and hears how the round stands.
    void join(
        Seat& seat,
        const std::function<bool(const Player&)>& holds = [](const Player&) { return true; });

    std::optional<Refused> send(const Seat& from, const RoundCommand& command);

    /// Goes on from hole to hole and from seat to seat, until one has nothing that is legal.
    void play_on();

    /// Sets the balls on changed ground, which must still have the round's holes. The round then no
    /// longer counts.
    void change_course(const BakedCourse& course);

    [[nodiscard]] const Round& round() const { return round_; }

private:
    std::optional<Refused> send_as(int player, const RoundCommand& command);
    void tell(const RoundEvent& event);

    const BakedCourse* course_;
    Bags bags_;
    Round round_;
    Save save_;
    std::vector<Seat*> seats_;
    std::vector<Seat*> holders_;  ///< By player; null until one has joined.
};

/// What the computer sends to make its `move`. It picks up when the cup is out of reach.
[[nodiscard]] RoundCommand command_for(const Move& move, const Round& round,
                                       const BakedCourse& course);

/// For players who all have one bag, which must outlive the session.
[[nodiscard]] inline Session::Bags same_bag(const Bag& bag) {
    return [&bag](int /*player*/) -> const Bag& { return bag; };
}

}  // namespace lipout
