#pragma once

#include <lipout/context/game_session.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// A round at this computer alone: its `Session`, and the computer's seat.
class LocalSession : public GameSession, private Seat {
public:
    LocalSession(const Context& context, LoadedCoursePtr loaded, Round round, KeptAs kept);

    Requests start(Seat& people) override;
    Requests tick(double seconds) override;
    Requests send(const Seat& from, const RoundCommand& command) override;
    Requests change_course(LoadedCoursePtr loaded) override;

    [[nodiscard]] const Round& round() const override { return session_.round(); }
    [[nodiscard]] const LoadedCoursePtr& loaded() const override { return loaded_; }
    [[nodiscard]] const RoundKeeper& keeper() const override { return keeper_; }
    [[nodiscard]] const RoundGolfers& golfers() const override { return golfers_; }
    [[nodiscard]] bool is_here(int player) const override {
        return !round().setup.players[player].computer;
    }
    [[nodiscard]] double clock() const override { return clock_; }
    void set_clock(double seconds) override { clock_ = seconds; }
    [[nodiscard]] Contest* contest() const override { return contest_.get(); }
    [[nodiscard]] std::optional<Move> computer_move() const override { return move_; }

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
