#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/open_course.hpp>
#include <app/output_files.hpp>
#include <app/round_options.hpp>
#include <app/round_report.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/files.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/shot_figures.hpp>
#include <lipout/saves/round_file.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr int most_autoplay_rounds = 10'000;

ComputerPlayer read_computer_player(const Arguments& arguments) {
    const auto skill = arguments.enumerator<Skill>("--skill", skill_names);
    const auto strategy =
        arguments.enumerator<Strategy>("--player", {"caddie", "straight", "golfer"});
    const std::optional<std::string> handicap = arguments.text("--handicap");
    if (skill && handicap) {
        throw UsageError("--skill is a name for a --handicap, so give one or the other");
    }
    const Strategy usual = handicap ? Strategy::golfer : Strategy::caddie;
    return {.skill = skill.value_or(Skill::scratch),
            .strategy = strategy.value_or(usual),
            .threads = read_threads(arguments),
            .handicap =
                handicap ? std::optional(read_handicap("--handicap", *handicap)) : std::nullopt};
}

/// The averages of the rounds so far.
class Tally {
public:
    void add(const Round& round) {
        const Totals totals = totals_of(round, 0);
        ++rounds_;
        strokes_ += totals.strokes;
        over_par_ += totals.over_par;
        best_ = std::min(best_, totals.strokes);
        worst_ = std::max(worst_, totals.strokes);
    }

    [[nodiscard]] double mean() const { return strokes_ / rounds_; }

    [[nodiscard]] std::string text() const {
        return fmt::format("\nMean of {} rounds: {:.2f} ({:+.2f}); best {}, worst {}\n", rounds_,
                           mean(), over_par_ / rounds_, best_, worst_);
    }

private:
    int rounds_ = 0;
    double strokes_ = 0.0;
    double over_par_ = 0.0;
    int best_ = std::numeric_limits<int>::max();
    int worst_ = 0;
};

int run_autoplay(const Arguments& arguments) {
    const ComputerPlayer player = read_computer_player(arguments);
    const auto rounds = arguments.integer("--rounds", 1, most_autoplay_rounds).value_or(1);
    const std::uint64_t first_seed = read_seed(arguments).value_or(1);
    const std::optional<std::string> save = read_output_file(arguments, "--save");
    const OpenOptions options = read_open_options(arguments);
    const OpenedCourse opened = open_course(*arguments.text("WHAT"), options);
    print_warnings(opened);

    RoundSetup setup{.players = {{"Computer", player.skill, player.handicap,
                                  excerpt(arguments.text("--tees").value_or(""), 200)}},
                     .conditions = read_playing_conditions(arguments)};
    const std::optional<std::string> against = arguments.text("--against");
    const double benchmark =
        against ? read_handicap("--against", *against) : handicap_of(Skill::tour);
    if (arguments.has("--hole")) {
        setup.holes = {chosen_hole(arguments, opened)};
    }
    const Bag bag(prepared(*opened.baked, setup.conditions, first_seed),
                  stock_shots(level_of(setup.players.front())), {},
                  air_on_hole(*opened.baked, setup.conditions, first_seed, 0, 0));
    const CourseKind kind = opened.course->kind;
    Json results = Json::array();
    Tally tally;
    ShotFigures figures;
    for (int i = 0; i < rounds; ++i) {
        setup.seed = first_seed + i;
        const BakedCourse course = prepared(*opened.baked, setup.conditions, setup.seed);
        const Round round = autoplay(start_round(course, setup), course, bag, player);
        tally.add(round);
        figures.add(round, 0);
        if (arguments.has("--json")) {
            results.push_back(round_json(round, 0, kind, benchmark));
        } else {
            print(rounds == 1 ? card_text(round, kind, benchmark) : round_line(round));
        }
        if (i + 1 == rounds && save) {
            write_file(*save, round_text({opened.source, opened.name, round, options.terrain,
                                          options.surface}));
        }
    }
    if (arguments.has("--json")) {
        Json json{{"rounds", results}, {"mean", tally.mean()}};
        if (kind == CourseKind::golf) {
            json["figures"] = figures_json(figures);
        }
        print(dump_json(json) + '\n');
    } else if (rounds > 1) {
        print(tally.text() + (kind == CourseKind::golf ? figures_text(figures) : ""));
    }
    return 0;
}

}  // namespace

Command autoplay_command() {
    std::vector<Option> options{
        what_option,
        {"--player", "caddie|straight|golfer",
         "Who chooses the strokes (default: golfer with --handicap, else caddie)"},
        {"--handicap", "H", "How far and how well they are hit, from +10 to 54 (default: 0)"},
        {"--skill", "tour|scratch|bogey", "Names for the handicaps +5, 0 and 20"},
        {"--tees", "NAME", "back, middle, forward or a colour (default: each hole's own tee)"},
        {"--against", "H", "The handicap that strokes are gained on (default: the tour's)"},
        {"--rounds", "N", "How many rounds, each with the next seed (default: 1)"},
        {"--seed", "N", "Of the first round's pins, wind and swing errors (default: 1)"},
        {"--hole", "N", "Play this hole alone"},
        {"--threads", "N", "For the caddie's search (default: every core)"},
        {"--save", "FILE", "Save the last round, for lipout replay"},
        json_option};
    return {
        .name = "autoplay",
        .summary = "Let the computer play a course",
        .options = joined(joined(std::move(options), playing_condition_options()), open_options()),
        .run = run_autoplay,
        .examples = {"lipout autoplay links",
                     "lipout autoplay links --handicap 18 --tees forward --rounds 200",
                     "lipout autoplay links --player straight --skill bogey --rounds 20"}};
}

}  // namespace lipout
