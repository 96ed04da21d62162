#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/input_lines.hpp>
#include <app/open_course.hpp>
#include <app/output_files.hpp>
#include <app/round_options.hpp>
#include <app/stored_profiles.hpp>
#include <lipout/os/files.hpp>
#include <lipout/play/golfer.hpp>
#include <lipout/play/session.hpp>
#include <lipout/protocol/command_lines.hpp>
#include <lipout/protocol/event_lines.hpp>
#include <lipout/saves/round_file.hpp>

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

/// The seat of whoever is at the other end of standard input and output.
class PipeSeat : public Seat {
public:
    PipeSeat(const BakedCourse& course, std::span<const Golfer> golfers, Vec3 origin)
        : course_(course), golfers_(golfers), origin_(origin) {}

    void hear(const RoundEvent& event, const Round& round) override {
        if (const auto* ready = std::get_if<Ready>(&event);
            ready != nullptr && !ready->is_same_turn) {
            suggested_ = suggest_shot(round, course_, *golfers_[round.turn].bag);
        }
        print(event_line(event, round, course_, suggested_, origin_) + '\n');
    }

    /// Until the round or the input ends.
    void play(Session& session) {
        read_input_lines([&](const std::string& line) {
            obey(line, session);
            return !is_round_over(session.round());
        });
    }

private:
    void obey(std::string_view line, Session& session) {
        const std::string where = fmt::format("line {}", ++lines_);
        RoundCommand command;
        try {
            command = parse_command(line, where, origin_, session.round().setup.players);
        } catch (const Error& problem) {
            hear(Refused{problem.what()}, session.round());
            return;
        }
        if (const std::optional<Refused> refusal = session.send(*this, command)) {
            hear(Refused{where + ": " + refusal->reason}, session.round());
        } else if (std::holds_alternative<AskCaddie>(command)) {
            print_advice(session.round());
        }
        session.play_on();
    }

    void print_advice(const Round& round) const {
        const Golfer& golfer = golfers_[round.turn];
        const Advice advice =
            advise(round, course_, *golfer.bag, golfer.scatter, {.now = next_stroke_time(round)});
        print(advice_line(advice, round, *golfer.bag, origin_) + '\n');
    }

    const BakedCourse& course_;
    std::span<const Golfer> golfers_;  ///< By player.
    Vec3 origin_;
    Suggestion suggested_;
    std::int64_t lines_ = 0;
};

int run_round(const Arguments& arguments) {
    const std::optional<std::string> file = read_output_file(arguments, "--save");
    const OpenOptions options = read_open_options(arguments);
    const OpenedCourse opened = open_course(*arguments.text("WHAT"), options);
    print_warnings(opened);
    const Profiles profiles = profiles_for_round();
    const Profile* usual = profiles.named(Player{}.name);
    RoundSetup setup =
        read_round_setup(arguments, *opened.baked, profiles,
                         usual != nullptr ? player_of(*usual, *opened.baked) : Player{});
    setup.seed = read_seed(arguments).value_or(1);
    setup.rules.difficulty = read_difficulty(arguments);
    const BakedCourse course = prepared(*opened.baked, setup.conditions, setup.seed);
    Round first = start_rated_round(course, std::move(setup));
    std::vector<Golfer> golfers;
    golfers.reserve(first.setup.players.size());
    for (const Player& player : first.setup.players) {
        golfers.push_back(scripted_golfer(player, first, course, profiles));
    }
    const auto bags = [&golfers](int player) -> const Bag& { return *golfers[player].bag; };
    const std::string date = today();

    const auto save = [&](const Round& round) {
        if (file) {
            write_file(*file, round_text({opened.source, opened.title(), round, options.terrain,
                                          options.surface, date}));
        }
    };
    PipeSeat pipe(course, golfers, opened.origin);
    Session session(course, bags, std::move(first), save);
    save(session.round());
    session.join(pipe);
    pipe.play(session);
    return 0;
}

}  // namespace

Command round_command() {
    std::vector<Option> options{
        what_option,
        {"--seed", "N", "Of the wind and the pins (default: 1)"},
        {"--difficulty", "easy|normal|hard",
         "On easy, mini-golf suggests a line and the caddie leaves no mark (default: normal)"},
        {"--save", "FILE", "Keep the round there as it goes, for lipout replay"}};
    return {
        .name = "round",
        .summary = "Play a round with no window: commands in, events out, a JSON line each",
        .options = joined(joined(std::move(options), round_options()), open_options()),
        .run = run_round,
        .examples = {
            "lipout round links --holes 1-3 --players Ann,Bo --format match",
            "lipout round links --players Ann:12.4:forward,Bo:3 --format stableford --wind 10"}};
}

}  // namespace lipout
