#include <lipout/context/local_session.hpp>

#include <algorithm>
#include <utility>
#include <variant>

namespace lipout {

LocalSession::LocalSession(const Context& context, LoadedCoursePtr loaded, Round round, KeptAs kept)
    : loaded_(std::move(loaded)),
      contest_(kept.contest),
      keeper_(context, *loaded_, std::move(kept)),
      golfers_(context, *loaded_, round),
      session_(
          *loaded_->baked, [this](int player) -> const Bag& { return *golfers_.of(player).bag; },
          std::move(round), [this](const Round& next) { save(next); }) {}

void LocalSession::save(const Round& round) {
    append(asked_, keeper_.save(round, *loaded_));
    keep_in_contest(round);
}

void LocalSession::keep_in_contest(const Round& round) {
    if (contest_) {
        append(asked_, contest_->keep(round, keeper_.file_name()));
    }
}

Requests LocalSession::start(Seat& people) {
    asked_ = keeper_.start(round(), *loaded_);
    append(asked_, golfers_.start());
    session_.play_on();  // A round that was left between holes goes on from the next tee.
    session_.join(people, [](const Player& player) { return !player.computer; });
    session_.join(*this, [](const Player& player) { return player.computer.has_value(); });
    return std::exchange(asked_, {});
}

Requests LocalSession::tick(double seconds) {
    clock_ = std::min(clock_ + seconds, due_.value_or(HUGE_VAL));
    append(asked_, golfers_.update(loaded_));
    keep_in_contest(round());  // Its file gets a name some time after the first stroke.
    session_.play_on();
    return std::exchange(asked_, {});
}

Requests LocalSession::send(const Seat& from, const RoundCommand& command) {
    if (const std::optional<Refused> refusal = session_.send(from, command)) {
        throw Error(refusal->reason);
    }
    return std::exchange(asked_, {});
}

Requests LocalSession::change_course(LoadedCoursePtr loaded) {
    loaded_ = std::move(loaded);
    session_.change_course(*loaded_->baked);
    return std::exchange(asked_, {});
}

void LocalSession::hear(const RoundEvent& /*event*/, const Round& /*round*/) {
    thinking_.cancel();
    move_.reset();
    due_.reset();
}

std::optional<RoundCommand> LocalSession::next_command(const Round& round) {
    if (!due_ && golfers_.is_ready()) {
        think(round);
    }
    if (!move_ || clock_ < *due_) {
        return std::nullopt;
    }
    const RoundCommand command = command_for(*move_, round, *loaded_->baked);
    if (std::holds_alternative<TakeDrop>(command)) {
        asked_.emplace_back(Notice{round.player().name + " takes a drop"});
    } else if (const auto* choice = std::get_if<ChooseBall>(&command)) {
        asked_.emplace_back(Notice{round.player().name + " goes on from the ball of " +
                                   round.setup.players[choice->player].name});
    }
    return command;
}

void LocalSession::think(const Round& round) {
    constexpr double pause = 1.3;  // Seconds.
    due_ = clock_ + pause;
    const double now = loaded_->baked->world.movers().empty() ? next_stroke_time(round) : *due_;
    const auto work = [round, loaded = loaded_, bag = golfers_.of(round.turn).bag, now] {
        const ComputerPlayer player{.strategy = Strategy::golfer,
                                    .handicap = level_of(round.player())};
        return lipout::computer_move(round, *loaded->baked, *bag, player, now);
    };
    asked_.push_back(compute(thinking_, work, quietly([this, now](const Move& move) {
                                 move_ = move;
                                 *due_ += move.time - now;
                             })));
}

}  // namespace lipout
