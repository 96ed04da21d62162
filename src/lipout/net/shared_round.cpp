#include <lipout/net/shared_round.hpp>

#include <lipout/core/error.hpp>
#include <lipout/net/course_tag.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <variant>

namespace lipout {
namespace {

using MoveKind = RoundMove::Kind;

RoundCommand command_of(const RoundMove& move) {
    switch (move.kind) {
        case MoveKind::strike:
            return Strike{move.club, move.launch, move.time, move.is_misread};
        case MoveKind::drop:
            return TakeDrop{move.option};
        case MoveKind::place:
            return PlaceBall{move.at};
        case MoveKind::choose:
            return ChooseBall{move.option};
        case MoveKind::caddie:
            return AskCaddie{};
        case MoveKind::pick_up:
            return PickUp{};
        case MoveKind::mulligan:
            return Mulligan{move.is_misread};
        case MoveKind::next_hole:
            break;
    }
    return NextHole{};
}

/// Of a command that has been tried, and led to the round `after`.
struct MoveWriter {
    const Round& after;

    [[nodiscard]] RoundMove last_stroke() const {
        const Stroke& stroke = after.hole().strokes.back();
        return {.club = stroke.club,
                .launch = stroke.launch,
                .time = stroke.time,
                .is_misread = stroke.is_misread};
    }

    RoundMove operator()(const Strike& /*strike*/) const { return last_stroke(); }
    RoundMove operator()(const MeasuredShot& /*shot*/) const { return last_stroke(); }
    RoundMove operator()(const TakeDrop& drop) const {
        return {.kind = MoveKind::drop, .option = drop.option};
    }
    RoundMove operator()(const PlaceBall& place) const {
        return {.kind = MoveKind::place, .at = place.at};
    }
    RoundMove operator()(const ChooseBall& choice) const {
        return {.kind = MoveKind::choose, .option = choice.player};
    }
    RoundMove operator()(const AskCaddie& /*question*/) const { return {MoveKind::caddie}; }
    RoundMove operator()(const PickUp& /*command*/) const { return {MoveKind::pick_up}; }
    RoundMove operator()(const Mulligan& mulligan) const {
        return {.kind = MoveKind::mulligan, .is_misread = mulligan.is_for_misread};
    }
    RoundMove operator()(const auto& /*other*/) const {
        throw Error("that cannot be done in a round with others");
    }
};

void give_strokes(Round& round, const RoundOpening& opening) {
    const std::size_t players = round.setup.players.size();
    const auto is_for_all = [players](const std::vector<int>& row) {
        return row.size() == players;
    };
    if (!is_for_all(opening.playing_handicaps) ||
        opening.stroke_indices.size() != round.holes.size() ||
        opening.received.size() != round.holes.size() ||
        !std::ranges::all_of(opening.received, is_for_all)) {
        fail("the round", "its strokes received are not for {} players on {} holes", players,
             round.holes.size());
    }
    round.playing_handicaps = opening.playing_handicaps;
    for (std::size_t place = 0; place < round.holes.size(); ++place) {
        round.holes[place].stroke_index = opening.stroke_indices[place];
        round.holes[place].received = opening.received[place];
    }
}

}  // namespace

RoundOpening opening_of(const Round& round) {
    RoundOpening opening{round.setup.players, round.playing_handicaps};
    for (const HolePlay& hole : round.holes) {
        if (hole.stroke_index) {
            opening.stroke_indices.push_back(*hole.stroke_index);
            opening.received.push_back(hole.received);
        }
    }
    return opening;
}

SharedRound::SharedRound(SharedCourse course, RoundSetup setup, const RoundOpening& opening)
    : course_(std::move(course)),
      changed_at_(opening.players.size()),
      moves_on_hole_(opening.players.size()) {
    setup.players = opening.players;
    setup.rules.net = !opening.playing_handicaps.empty();
    round_ = start_round(*course_.baked, std::move(setup));
    if (round_.setup.rules.net) {
        give_strokes(round_, opening);
    }
    call_players();
}

Step SharedRound::trial(int player, RoundCommand command, const Bag& bag) const {
    if (player < 0 || player >= std::ssize(changed_at_)) {
        throw Error("there is no such player");
    }
    if (moves_on_hole_[player] >= most_moves_on_a_hole &&
        !std::holds_alternative<PickUp>(command) && !std::holds_alternative<NextHole>(command) &&
        !std::holds_alternative<ChooseBall>(command)) {
        throw Error(fmt::format("a player has {} moves on a hole, and must then pick up",
                                most_moves_on_a_hole));
    }
    // To choose the time would be to choose the gusts.
    const bool has_clock = !course_.baked->world.movers().empty();
    if (auto* strike = std::get_if<Strike>(&command); strike != nullptr && !has_clock) {
        strike->time.reset();
    } else if (auto* shot = std::get_if<MeasuredShot>(&command); shot != nullptr && !has_clock) {
        shot->time.reset();
    } else if (auto* mulligan = std::get_if<Mulligan>(&command)) {
        mulligan->is_own = true;
    }
    Step step = apply(round_, *course_.baked, bag, player, command);
    if (const auto* refused =
            step.events.empty() ? nullptr : std::get_if<Refused>(&step.events[0])) {
        throw Error(refused->reason);
    }
    return step;
}

RoundMove SharedRound::move_for(int player, const RoundCommand& command, const Bag& bag) const {
    RoundMove move = std::visit(MoveWriter{trial(player, command, bag).round}, command);
    move.player = player;
    return move;
}

PlayedMove SharedRound::play(const RoundMove& move) {
    Step step = trial(move.player, command_of(move), *course_.bag);
    const Round before = std::exchange(round_, std::move(step.round));
    ++moves_;
    ++moves_on_hole_[move.player];
    const bool is_new_hole = round_.current != before.current;
    for (int player = 0; player < std::ssize(changed_at_); ++player) {
        const bool has_moved = player == move.player && move.kind != MoveKind::caddie;
        if (is_new_hole || has_moved ||
            round_.hole().balls[player] != before.hole().balls[player]) {
            changed_at_[player] = moves_;
        }
        moves_on_hole_[player] = is_new_hole ? 0 : moves_on_hole_[player];
    }
    std::erase_if(waiting_, [this](int player) {
        return changed_at_[player] == moves_ || !may_play(round_, player);
    });
    return {move, std::move(step.events), call_players()};
}

std::vector<int> SharedRound::call_players() {
    const auto count = static_cast<int>(changed_at_.size());
    std::vector<int> called;
    for (int place = 0; place < count; ++place) {
        const int player = (round_.turn + place) % count;
        if (may_play(round_, player) && std::ranges::count(waiting_, player) == 0) {
            called.push_back(waiting_.emplace_back(player));
        }
    }
    return called;
}

std::string SharedRound::checksum() const {
    const HolePlay& hole = round_.hole();
    std::string state = fmt::format("{} {} {}", round_.current, round_.turn, hole.strokes.size());
    const auto add = [&state](Vec3 place, int strokes) {
        state += fmt::format(" {} {} {} {}", place.x, place.y, place.z, strokes);
    };
    for (const PlayerBall& ball : hole.balls) {
        add(ball.lie.position, ball.is_in_play() ? ball.strokes : -ball.strokes);
    }
    if (!hole.strokes.empty()) {
        add(hole.strokes.back().outcome.finish, hole.strokes.back().penalty);
    }
    return sha256(state).substr(0, 8);
}

Round SharedRound::turn_of(int player) const {
    Round round = round_;
    round.turn = player;
    return round;
}

}  // namespace lipout
