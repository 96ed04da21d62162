#include <lipout/screens/round/round_remote.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/screens/round/round_words.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

RemoteAction mulligan_action(const Round& round, const Stroke& stroke) {
    const int left = mulligans_left(round, stroke.player);
    std::string label = "Mulligan";
    label +=
        round.setup.players.size() > 1 ? " for " + round.setup.players[stroke.player].name : "";
    label += stroke.is_misread ? " (misread: free)"
             : left > 0        ? fmt::format(" ({} left)", left)
                               : "";
    return remote_action(label, "mulligan",
                         mulligan_ends_count(round)
                             ? "The round will no longer count for bests or a handicap."
                             : "");
}

void add_drops(std::vector<RemoteAction>& actions, const Round& round, const BakedCourse& course,
               Units units) {
    int option = 0;
    for (const Drop& drop :
         next_in_scramble(round) ? std::vector<Drop>() : drops_on_offer(round, course)) {
        actions.push_back(
            {fmt::format(
                 "{} · {} · {} from the {}", describe(drop.kind),
                 drop.penalty > 0 ? fmt::format("+{}", drop.penalty) : "no extra penalty",
                 pin_legend(drop.lie.position, round.hole().cup, units, Yardstick::shot).heading,
                 spaced(name_of(drop.lie.surface))),
             dump_json({{"do", "drop"}, {"option", option++}})});
    }
}

void add_balls(std::vector<RemoteAction>& actions, const Round& round, Units units) {
    const std::vector<std::string> labels = balls_on_offer(round, units);
    const std::vector<int> team = team_of(round.setup, round.turn);
    for (std::size_t index = 0; index < team.size(); ++index) {
        actions.push_back(
            {"Take: " + labels[index],
             dump_json({{"do", "choose"}, {"player", round.setup.players[team[index]].name}})});
    }
}

/// A phone is narrow, so the card stands on its side.
std::vector<std::vector<std::string>> card_rows(std::span<const CardTable> pages) {
    std::vector<std::vector<std::string>> rows;
    for (const CardTable& table : pages) {
        const std::size_t first = rows.size();
        rows.resize(first + 1 + table.is_sum.size());
        for (const CardLine& line : table.lines) {
            if (line.kind != CardLine::Kind::course || line.name == "Par") {
                rows[first].push_back(line.name);
                for (std::size_t column = 0; column < table.is_sum.size(); ++column) {
                    rows[first + 1 + column].push_back(
                        column < line.cells.size() ? line.cells[column].text : "");
                }
            }
        }
    }
    return rows;
}

}  // namespace

RemotePage round_page(const WindowSeat& seat, const Round& round, std::span<const CardTable> card,
                      Units units) {
    using Stage = WindowSeat::Stage;
    RemotePage page{.may_aim = seat.is_aiming(), .card = card_rows(card)};
    if (seat.is_aiming()) {
        page.actions.push_back(remote_action("Caddie", "caddie"));
    } else if (seat.stage() == Stage::choosing) {
        add_balls(page.actions, round, units);
    } else if (seat.stage() == Stage::card) {
        if (seat.shared() == nullptr) {
            page.actions.push_back(remote_action("Play again", "again"));
        }
    } else if (seat.stage() != Stage::computer) {
        page.actions.push_back(remote_action("Go on", "next"));
    }
    if (seat.shared() != nullptr) {
        if (const std::optional<int> player = seat.shared()->mulligan_player()) {
            page.actions.push_back(
                remote_action("Mulligan for " + round.setup.players[*player].name, "mulligan"));
        }
    } else if (const Stroke* stroke = stroke_to_take_back(round)) {
        page.actions.push_back(mulligan_action(round, *stroke));
    }
    if (seat.is_aiming()) {
        page.actions.push_back(
            round.stations.empty()
                ? remote_action("Pick up", "pick_up",
                                format_of(round).is_match ? "That gives up the hole."
                                                          : "The hole is then scored at its limit.")
                : remote_action(round.stations.size() > 1 ? "Next place" : "Again", "again"));
        add_drops(page.actions, round, seat.presenter.course(), units);
    }
    page.may_place = seat.is_aiming() && !format_of(round).is_scored;
    return page;
}

}  // namespace lipout
