#include <lipout/game/round/computer_turn.hpp>

namespace lipout {

Request ComputerTurn::begin(const Round& round, std::shared_ptr<const Venue> venue, double clock) {
    constexpr double pause = 1.3;  // Seconds.
    move_.reset();
    earliest_ = clock + pause;
    return thought_.start([round, venue = std::move(venue), now = earliest_] {
        const ComputerPlayer player{.skill = round.player().computer.value_or(Skill::scratch)};
        return computer_move(round, *venue->baked, *venue->bag, player, now);
    });
}

const std::optional<Move>& ComputerTurn::move() {
    if (!move_) {
        move_ = thought_.take();
    }
    return move_;
}

}  // namespace lipout
