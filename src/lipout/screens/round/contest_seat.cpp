#include <lipout/screens/round/contest_seat.hpp>

#include <lipout/presenter/result_panel.hpp>
#include <lipout/shell/menu.hpp>

#include <utility>
#include <variant>

namespace lipout {
namespace {

/// Once a hole is over, its score stands.
bool has_misread_to_take_back(const Round& round) {
    const HolePlay& hole = round.hole();
    return !hole.is_over() && !hole.strokes.empty() && hole.strokes.back().is_misread;
}

}  // namespace

Requests ContestSeat::update() {
    if (!is_on()) {
        return {};
    }
    if (seat_.stage() == WindowSeat::Stage::flight && seat_.shown().hole().strokes.empty()) {
        opening_ = {seat_.presenter.setup.lie().position, seat_.presenter.setup.swing()};
    }
    return contest_->watch(seat_.shown(), seat_.stage() == WindowSeat::Stage::setup, sender());
}

Requests ContestSeat::before_shot() {
    const WindowSeat::Stage stage = seat_.stage();
    if (!is_on() || !contest_->may_restart() ||
        (stage != WindowSeat::Stage::result && stage != WindowSeat::Stage::hole_over)) {
        return {};
    }
    const Requests counting = update();
    const Requests hurrying = seat_.hurry();
    return counting + hurrying + update();
}

std::optional<bool> ContestSeat::allows(Action action, const Round& round) const {
    if (!is_on()) {
        return std::nullopt;
    }
    switch (action) {
        case Action::retry:
            return contest_->may_restart() ? !round.hole().strokes.empty()
                                           : has_misread_to_take_back(round);
        case Action::back_to_tee:
            return contest_->may_restart();
        case Action::wind_speed:
        case Action::wind_direction:
        case Action::resume:
        case Action::set_up:
        case Action::move_hole:
        case Action::editor:
        case Action::next_terrain:
        case Action::open_file:
            return false;
        default:
            return std::nullopt;
    }
}

Requests ContestSeat::obey(const RoundCommand& command, const Round& round) {
    const bool is_mulligan = std::holds_alternative<Mulligan>(command);
    const bool goes_back = is_mulligan || std::holds_alternative<RestartHole>(command);
    if (goes_back && contest_->may_restart()) {
        return contest_->restart(sender());
    }
    if (goes_back && !(is_mulligan && has_misread_to_take_back(round))) {
        throw Error("every stroke of this round counts");
    }
    if (std::holds_alternative<SetWind>(command) || std::holds_alternative<PlaceBall>(command)) {
        throw Error("the wind and the lie are the same for all who play this");
    }
    const Requests making_ready =
        std::holds_alternative<MeasuredShot>(command) ? before_shot() : Requests{};
    return making_ready + seat_.obey(command);
}

std::optional<Requests> ContestSeat::finish() {
    if (!is_on() || std::exchange(has_finished_, true)) {
        return std::nullopt;
    }
    if (const std::optional<Request> next = contest_->way_on()) {
        return Requests{*next};
    }
    if (const std::optional<ContestResult> result = contest_->result()) {
        return show_result(*result, {contest_->way_back(), closing_item("Scorecard"),
                                     request_item("Title screen", LeaveScreen{})});
    }
    return std::nullopt;
}

Board ContestSeat::board() const {
    return is_on() ? contest_->board(seat_.shown()) : Board{};
}

void ContestSeat::add_items(std::vector<Widget>& pause_menu) const {
    if (is_on()) {
        for (Widget& item : contest_->menu_items(seat_.shown())) {
            pause_menu.push_back(std::move(item));
        }
        pause_menu.push_back(contest_->way_back());
    }
}

Contest::Send ContestSeat::sender() {
    return [this](const RoundCommand& command) {
        Requests requests = seat_.interrupt(command);
        if (ShotSetup& setup = seat_.presenter.setup;
            opening_ && opening_->from == setup.lie().position) {
            setup.adopt(opening_->swing);
        }
        return requests;
    };
}

}  // namespace lipout
