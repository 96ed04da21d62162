#include <lipout/game/round/computer_turn.hpp>

#include <utility>

namespace lipout {

Request ComputerTurn::begin(const Round& round, std::shared_ptr<const Venue> venue, double clock) {
    constexpr double pause = 1.3;  // Seconds.
    move_.reset();
    earliest_ = clock + pause;
    return thought_.start([round, venue = std::move(venue), now = earliest_] {
        const Skill skill = round.player().computer.value_or(Skill::scratch);
        // With the caddie's help a bogey golfer would score far better than the name says.
        const bool plain = skill == Skill::bogey && venue->baked->course.kind == CourseKind::golf;
        const ComputerPlayer player{skill, plain ? Strategy::straight : Strategy::caddie};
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
