#include <lipout/play/session.hpp>

#include <algorithm>
#include <utility>
#include <variant>

namespace lipout {
namespace {

constexpr int onlooker = -1;

}  // namespace

Session::Session(const BakedCourse& course, Bags bags, Round round, Save save)
    : course_(&course),
      bags_(std::move(bags)),
      round_(std::move(round)),
      save_(std::move(save)),
      holders_(round_.setup.players.size()) {}

void Session::join(Seat& seat, const std::function<bool(const Player&)>& holds) {
    seats_.push_back(&seat);
    for (std::size_t player = 0; player < holders_.size(); ++player) {
        holders_[player] = holds(round_.setup.players[player]) ? &seat : holders_[player];
    }
    seat.hear(standing_event(round_), round_);
}

std::optional<Refused> Session::send(const Seat& from, const RoundCommand& command) {
    return send_as(holders_[round_.turn] == &from ? round_.turn : onlooker, command);
}

std::optional<Refused> Session::send_as(int player, const RoundCommand& command) {
    const Bag& bag = bags_(round_.turn);
    Step step = apply(std::move(round_), *course_, bag, player, command);
    round_ = std::move(step.round);
    if (!step.events.empty() && std::holds_alternative<Refused>(step.events.front())) {
        return std::get<Refused>(step.events.front());
    }
    if (!std::holds_alternative<Aim>(command) && !std::holds_alternative<ChooseClub>(command)) {
        save_(round_);
    }
    for (const RoundEvent& event : step.events) {
        tell(event);
    }
    return std::nullopt;
}

void Session::tell(const RoundEvent& event) {
    for (Seat* seat : seats_) {
        seat->hear(event, round_);
    }
}

void Session::play_on() {
    while (!is_round_over(round_) && std::ranges::none_of(seats_, &Seat::is_behind)) {
        Seat* seat = holders_[round_.turn];
        const std::optional<RoundCommand> command = is_hole_over(round_) ? NextHole{}
                                                    : seat != nullptr ? seat->next_command(round_)
                                                                      : std::nullopt;
        if (!command || send_as(round_.turn, *command)) {
            return;
        }
    }
}

void Session::change_course(const BakedCourse& course) {
    course_ = &course;
    round_ = reseated(std::move(round_), course);
    round_.counts = false;
    save_(round_);
    tell(standing_event(round_));
}

RoundCommand command_for(const Move& move, const Round& round, const BakedCourse& course) {
    if (move.chosen_ball) {
        return ChooseBall{*move.chosen_ball};
    }
    if (round.ball().strokes >= hopeless_strokes || is_card_full(round)) {
        return PickUp{};
    }
    if (!move.drop) {
        return Strike{move.swing.club, move.launch, move.time};
    }
    const std::vector<Drop> drops = drops_on_offer(round, course);
    return TakeDrop{static_cast<int>(std::ranges::find(drops, *move.drop) - drops.begin())};
}

}  // namespace lipout
