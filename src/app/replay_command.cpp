#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/open_course.hpp>
#include <app/play/windowed.hpp>
#include <app/round_report.hpp>
#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/files.hpp>
#include <lipout/play/replay.hpp>
#include <lipout/play/round_record.hpp>
#include <lipout/play/score.hpp>
#include <lipout/saves/round_file.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::size_t stroke_count(const Round& round) {
    std::size_t count = 0;
    for (const HolePlay& hole : round.holes) {
        count += hole.strokes.size();
    }
    return count;
}

std::vector<Discrepancy> verify_saved(const SavedRound& saved, const Arguments& arguments) {
    const std::string what = arguments.text("--course").value_or(saved.source);
    const OpenedCourse opened =
        open_course(what, {.terrain = saved.terrain, .surface = saved.surface});
    const std::optional<BakedCourse> course = course_as_played(*opened.baked, saved.round);
    if (!course) {
        fail(*arguments.text("FILE"),
             "{} no longer has the holes that this round was played on, so it cannot be verified",
             what);
    }
    return verify_round(course->world, saved.round);
}

double end_error(const Round& round, const Discrepancy& found) {
    return distance(round.holes[found.hole].strokes[found.stroke].outcome.finish,
                    found.simulated.finish);
}

std::string verdict_text(const Round& round, const std::vector<Discrepancy>& discrepancies) {
    std::string text;
    for (const Discrepancy& found : discrepancies) {
        text += fmt::format("Hole {}, shot {}: now ends {:.3g} m from where it did ({})\n",
                            round.holes[found.hole].number, found.stroke + 1,
                            end_error(round, found), name_of(found.simulated.ending));
    }
    const std::size_t count = stroke_count(round);
    return fmt::format("{}{} of {} shots are the same, bit for bit\n", text,
                       count - discrepancies.size(), count);
}

/// The names come from someone's file, so they may hold what a terminal would act on.
std::string saved_report(SavedRound saved) {
    for (Player& player : saved.round.setup.players) {
        player.name = excerpt(player.name);
    }
    const Round& round = saved.round;
    return fmt::format("{}, seed {}\n\n{}\n{}", excerpt(saved.name, 200), round.setup.seed,
                       strokes_text(round), card_text(round, kind_of_round(round)));
}

Json saved_json(const SavedRound& saved) {
    const Round& round = saved.round;
    Json players = Json::array();
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        players.push_back({{"name", round.setup.players[player].name}});
        players.back().update(round_json(round, player, kind_of_round(round)));
    }
    return {{"course", saved.source},
            {"finished", is_round_over(round)},
            {"result", result_text(round)},
            {"shots", stroke_count(round)},
            {"players", players}};
}

Json discrepancies_json(const Round& round, const std::vector<Discrepancy>& discrepancies) {
    Json list = Json::array();
    for (const Discrepancy& found : discrepancies) {
        list.push_back({{"hole", round.holes[found.hole].number},
                        {"shot", found.stroke + 1},
                        {"distance_m", end_error(round, found)}});
    }
    return list;
}

int run_replay(const Arguments& arguments) {
    const std::string file = *arguments.text("FILE");
    const SavedRound saved = parse_round(read_file(file, largest_round_file), file);
    const Round& round = saved.round;
    if (arguments.has("--watch")) {
        watch_in_window(arguments, saved);
        return 0;
    }
    if (!arguments.has("--verify")) {
        print(arguments.has("--json") ? dump_json(saved_json(saved)) + '\n' : saved_report(saved));
        return 0;
    }
    const std::vector<Discrepancy> discrepancies = verify_saved(saved, arguments);
    Json json = saved_json(saved);
    json["verified"] = discrepancies.empty();
    json["differences"] = discrepancies_json(round, discrepancies);
    print(arguments.has("--json") ? dump_json(json) + '\n' : verdict_text(round, discrepancies));
    if (!discrepancies.empty()) {
        fail(
            file,
            "not verified: it was played with other physics, or it or its course has been changed");
    }
    return 0;
}

}  // namespace

Command replay_command() {
    std::vector<Option> options{
        {"FILE", "", "A round saved by the game or by autoplay --save", true},
        {"--verify", "", "Simulate every shot again, and compare bit for bit"},
        {"--watch", "", "Show its shots in a window"},
        {"--course", "WHAT", "Where its course is now, if that has moved"},
        json_option};
    return {.name = "replay",
            .summary = "Show a saved round, or check it by simulating it again",
            .options = joined(std::move(options), window_options()),
            .run = run_replay,
            .examples = {"lipout replay round.json --verify"}};
}

}  // namespace lipout
