#include <lipout/net/event_feed.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/protocol/event_lines.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <variant>

namespace lipout {

EventFeed::EventFeed(const SharedRound& shared, Vec3 origin)
    : shared_(shared), origin_(origin), players_(shared.round().setup.players.size()) {}

const Golfer& EventFeed::golfer(int player) {
    std::optional<Golfer>& golfer = players_[player].golfer;
    if (!golfer) {
        const Round& round = shared_.round();
        const Player& who = round.setup.players[player];
        golfer = under_rules(golfer_on(*shared_.course().baked, round.holes.front().air, who,
                                       abilities_of(who, nullptr, {}, true), shared_.course().bag),
                             round.setup.rules);
    }
    return *golfer;
}

Round EventFeed::addressed_by(int player) const {
    Round round = shared_.turn_of(player);
    round.club = players_[player].club;
    round.aim = players_[player].aim;
    return round;
}

const Suggestion& EventFeed::suggestion(int player) {
    std::optional<Suggestion>& suggested = players_[player].suggested;
    if (!suggested) {
        suggested =
            suggest_shot(shared_.turn_of(player), *shared_.course().baked, *golfer(player).bag);
    }
    return *suggested;
}

std::string EventFeed::ready(int player) {
    const Round round = addressed_by(player);
    return event_line(standing_event(round), round, *shared_.course().baked, suggestion(player),
                      origin_);
}

std::vector<std::string> EventFeed::standing() {
    std::vector<std::string> lines;
    if (is_hole_over(shared_.round())) {
        lines.push_back(
            event_line(CardChanged{}, shared_.round(), *shared_.course().baked, {}, origin_));
    }
    for (const int player : shared_.waiting()) {
        lines.push_back(ready(player));
    }
    return lines;
}

std::vector<std::string> EventFeed::tell(const PlayedMove& played) {
    const int mover = played.move.player;
    if (played.move.kind == RoundMove::Kind::caddie) {
        return {ready(mover)};
    }
    std::vector<std::string> lines;
    for (const RoundEvent& event : played.events) {
        if (!std::holds_alternative<Ready>(event) &&
            !std::holds_alternative<BallsToChoose>(event)) {
            lines.push_back(event_line(event, shared_.round(), *shared_.course().baked,
                                       players_[mover].suggested.value_or(Suggestion{}), origin_));
        }
    }
    for (const int player : played.called) {
        players_[player] = {.golfer = std::move(players_[player].golfer)};
        lines.push_back(ready(player));
    }
    return lines;
}

int EventFeed::player_for(const std::optional<std::string>& named, std::span<const int> own) const {
    if (own.empty()) {
        throw Error("a spectator cannot play");
    }
    if (!named) {
        const auto first = std::ranges::find_first_of(shared_.waiting(), own);
        return first == shared_.waiting().end() ? own.front() : *first;
    }
    const auto found = std::ranges::find_if(
        own, [&](int player) { return shared_.round().setup.players[player].name == *named; });
    if (found == own.end()) {
        throw Error(fmt::format("for is \"{}\", but must name one of this guest's own players",
                                excerpt(*named)));
    }
    return *found;
}

std::variant<RoundMove, std::string> EventFeed::obey(int player, RoundCommand command) {
    const Bag& bag = *golfer(player).bag;
    AtAddress& chosen = players_[player];
    if (std::holds_alternative<Aim>(command) || std::holds_alternative<ChooseClub>(command)) {
        const Round after = shared_.trial(player, command, bag).round;
        chosen.aim = after.aim ? after.aim : chosen.aim;
        chosen.club = after.club ? after.club : chosen.club;
        return ready(player);
    }
    if (auto* shot = std::get_if<MeasuredShot>(&command);
        shot != nullptr && may_play(shared_.round(), player)) {
        const Swing& suggested = suggestion(player).swing;
        shot->club = shot->club.value_or(chosen.club.value_or(suggested.club));
        shot->line = line_of_aim(addressed_by(player), suggested);
    }
    return shared_.move_for(player, command, bag);
}

std::string EventFeed::advice(int player) {
    const Round round = shared_.turn_of(player);
    const Golfer& asking = golfer(player);
    return advice_line(advise(round, *shared_.course().baked, *asking.bag, asking.scatter,
                              {.now = next_stroke_time(round)}),
                       round, *asking.bag, origin_);
}

}  // namespace lipout
