#include <app/commands.hpp>
#include <app/net/headless_guest.hpp>
#include <app/output_files.hpp>
#include <app/play/windowed.hpp>
#include <app/round_options.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/net/messages.hpp>

#include <fmt/core.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::vector<Player> read_own_players(const Arguments& arguments) {
    const std::optional<std::string> list = arguments.text("--name");
    if (arguments.has("--watch") && (list || arguments.has("--computer"))) {
        throw UsageError("--watch takes no seat, so it goes with neither --name nor --computer");
    }
    if (arguments.has("--watch")) {
        return {};
    }
    if (!list) {
        throw UsageError("--name is needed, as in --name Ann; or --watch, to take no seat");
    }
    const std::optional<std::string> level = arguments.text("--computer");
    std::vector<Player> players = players_named("--name", *list, nullptr, profiles_for_round());
    for (Player& player : players) {
        check_player_name(player.name, "--name");
        if (level) {
            player = {player.name, Skill::scratch, read_handicap("--computer", *level),
                      player.tees};
        }
    }
    return players;
}

int run_join(const Arguments& arguments) {
    const bool is_headless = arguments.has("--headless") || arguments.has("--computer");
    if (!is_headless) {
        arguments.refuse({"--save", "--patience", "--pace"}, "needs --headless or --computer");
    }
    const HeadlessVisit visit{parse_link(*arguments.text("URL")), read_own_players(arguments),
                              read_output_file(arguments, "--save"),
                              arguments.number("--patience", 0.0, 1e6),
                              arguments.number("--pace", 0.0, 600.0).value_or(0.0)};
    if (is_headless) {
        join_headless(visit);
    } else {
        join_in_window(arguments, {visit.link.text(), visit.players});
    }
    return 0;
}

}  // namespace

Command join_command() {
    std::vector<Option> options{
        {"URL", "", "The host's link", true},
        {"--name", "NAME",
         "Or NAME:HANDICAP:TEES; for several at this computer, with commas between"},
        {"--watch", "", "Take no seat"},
        {"--headless", "", "No window: commands in and events out, as for lipout round"},
        {"--computer", "HANDICAP", "No window, and the computer plays, as such a golfer"},
        {"--pace", "SECONDS", "Between the computer's strokes (default: 0)"},
        {"--save", "FILE", "With no window, keep the round there as it goes"},
        {"--patience", "SECONDS",
         "With no window, how long to try to reach the host (default: 8 at first, then 600)"},
        listen_option,
        connect_option,
        remote_option,
        {"--bind", "ADDRESS", "For the monitor and the remote (default: 127.0.0.1)"}};
    return {.name = "join",
            .summary = "Play or watch a round that someone hosts",
            .options = joined(std::move(options), window_options()),
            .run = run_join,
            .examples = {
                "lipout join http://192.168.1.5:4653/k3x9w2m7q1t8c4vz --name Ann",
                "lipout join http://127.0.0.1:4653/k3x9w2m7q1t8c4vz --name Bot --computer 12"}};
}

}  // namespace lipout
