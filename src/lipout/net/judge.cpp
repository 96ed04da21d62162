#include <lipout/net/judge.hpp>

#include <lipout/core/error.hpp>
#include <lipout/net/journal.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/misreads.hpp>
#include <lipout/play/session.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <utility>

namespace lipout {

RoundMove computer_move_in(const SharedRound& shared, int player, const Bag& bag) {
    const Round round = shared.turn_of(player);
    const BakedCourse& course = *shared.course().baked;
    const ComputerPlayer golfer{.strategy = Strategy::golfer, .handicap = level_of(round.player())};
    const Move move = computer_move(round, course, bag, golfer, next_stroke_time(round));
    try {
        return shared.move_for(player, command_for(move, round, course), bag);
    } catch (const Error&) {
        return {RoundMove::Kind::pick_up, player};  // Its moves on this hole are used up.
    }
}

Judge::Judge(SharedCourse course, const RoundTerms& terms, const RoundOpening& opening,
             std::span<const Moved> past)
    : opening_(opening),
      shared_(std::move(course), terms.setup, opening),
      feed_(shared_, terms.course.origin),
      passed_until_(opening.players.size(), -1) {
    for (const Moved& moved : past) {
        shared_.play(moved.move);
        if (shared_.checksum() != moved.checksum) {
            fail("the round cannot go on",
                 "its move {} now ends elsewhere; expected the Lipout that began it", moved.number);
        }
        moves_.push_back(host_text(moved));
    }
    news_.events = feed_.standing();
}

void Judge::play(RoundMove move) {
    if (move.kind == RoundMove::Kind::next_hole) {
        throw Error("only the host goes on to the next hole");
    }
    if (move.kind == RoundMove::Kind::strike && move.is_misread) {  // It is worth a mulligan.
        Launch measured = move.launch;
        measured.heading = 0.0;
        move.is_misread = looks_misread(measured, move.club, *feed_.golfer(move.player).bag);
    }
    record(move);
}

void Judge::record(const RoundMove& move) {
    const PlayedMove played = shared_.play(move);
    const Moved moved{shared_.moves(), move, shared_.checksum(), is_round_over(shared_.round())};
    moves_.push_back(host_text(moved));
    news_.journal += journal_move(moved);
    for (std::string& line : feed_.tell(played)) {
        news_.events.push_back(std::move(line));
    }
}

void Judge::pass_over(int player, bool for_good) {
    passed_until_[player] =
        std::max(passed_until_[player], for_good ? INT_MAX : shared_.round().current);
}

void Judge::pass_over_on(int player, std::optional<int> hole) {
    if (const int present = shared_.round().hole().number; hole && *hole != present) {
        throw Error(fmt::format("play was on hole {}, and not on hole {}", present, *hole));
    }
    pass_over(player, false);
}

bool Judge::play_on() {
    const Round& round = shared_.round();
    if (is_hole_over(round) && !is_round_over(round)) {
        record({RoundMove::Kind::next_hole});
        return true;
    }
    const auto absent = std::ranges::find_if(
        shared_.waiting(), [&](int player) { return passed_until_[player] >= round.current; });
    if (absent == shared_.waiting().end()) {
        return false;
    }
    const int player = *absent;
    record(format_of(round).balls == BallPlay::own
               ? RoundMove{RoundMove::Kind::pick_up, player}
               : computer_move_in(shared_, player, *feed_.golfer(player).bag));
    return true;
}

}  // namespace lipout
