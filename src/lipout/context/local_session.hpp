#pragma once

#include <lipout/context/contest.hpp>
#include <lipout/context/round_golfers.hpp>
#include <lipout/context/round_keeper.hpp>
#include <lipout/play/session.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// A round at this computer: its `Session`, its saving, its golfers, its clock and the computer's
/// seat. The game ticks it, whichever screen or menu is on top.
class LocalSession : private Seat {
public:
    LocalSession(const Context& context, LoadedCoursePtr loaded, Round round, KeptAs kept);

    /// Seats all the people, and begins.
    Requests start(Seat& people);

    /// Also lets play go on at once, for a seat that has just caught up with `seconds` of 0.
    Requests tick(double seconds);

    /// Throws `Error` with the reason if it is refused.
    Requests send(const Seat& from, const RoundCommand& command);

    /// For a course whose files have changed, and that still has the round's holes.
    Requests change_course(LoadedCoursePtr loaded);

    /// The world's, which moving obstacles follow. The people's seat sets it to what they see.
    [[nodiscard]] double clock() const { return clock_; }
    void set_clock(double seconds) { clock_ = seconds; }

    [[nodiscard]] const Round& round() const { return session_.round(); }
    [[nodiscard]] const LoadedCoursePtr& loaded() const { return loaded_; }
    [[nodiscard]] const RoundKeeper& keeper() const { return keeper_; }
    [[nodiscard]] const RoundGolfers& golfers() const { return golfers_; }

    /// Null for a round that is played for its own sake.
    [[nodiscard]] Contest* contest() const { return contest_.get(); }

    /// What the computer means to do. It shows its aim for a moment, so that people can follow.
    [[nodiscard]] const std::optional<Move>& computer_move() const { return move_; }

private:
    void hear(const RoundEvent& event, const Round& round) override;
    std::optional<RoundCommand> next_command(const Round& round) override;
    void think(const Round& round);
    void save(const Round& round);
    void keep_in_contest(const Round& round);

    LoadedCoursePtr loaded_;
    std::shared_ptr<Contest> contest_;
    RoundKeeper keeper_;
    RoundGolfers golfers_;
    Session session_;
    Requests asked_;  ///< Since the last call that returned them.
    double clock_ = 0.0;

    Receiver thinking_;
    std::optional<Move> move_;
    std::optional<double> due_;  ///< When the computer plays; empty unless it stands over a ball.
};

}  // namespace lipout
