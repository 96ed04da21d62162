#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/course_rating.hpp>
#include <app/input_lines.hpp>
#include <app/net/round_files.hpp>
#include <app/net/round_server.hpp>
#include <app/open_course.hpp>
#include <app/output_files.hpp>
#include <app/round_options.hpp>
#include <app/secrets.hpp>
#include <app/stored_profiles.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/tables/calibration.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/tcp_hub.hpp>
#include <lipout/play/format.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

RoundTerms read_terms(const Arguments& arguments, const OpenedCourse& opened,
                      const std::string& text) {
    const BakedCourse& course = *opened.baked;
    RoundSetup setup = read_round_setup(arguments, course, profiles_for_round(), {});
    setup.seed = read_seed(arguments).value_or(1);
    setup.rules.ready_golf = arguments.choice("--order", {"ready", "turns"}) != 1;
    setup.rules.difficulty = read_difficulty(arguments);
    setup.rules.net = asks_for_net(arguments);  // The handicaps come with the guests.

    const auto kept = static_cast<int>(arguments.has("--players") ? setup.players.size() : 0);
    const int side = formats()[static_cast<std::size_t>(setup.rules.format)].side_size;
    const int usual = kept > 0 ? kept : 2 * side;
    const auto seats = static_cast<int>(
        arguments.integer("--seats", std::max(kept, 1), max_players).value_or(usual));
    RoundSetup full = setup;
    full.players.resize(std::max(seats, kept));
    static_cast<void>(start_round(course, full));  // So that it fails now if it ever would.

    setup.players.resize(kept);
    for (Player& player : setup.players) {
        check_player_name(player.name, "--players");
        player.profile.reset();
    }

    return {tag_of(text, opened.name, opened.title(), opened.origin), std::move(setup), seats, true,
            today()};
}

HostSettings read_host_settings(const Arguments& arguments, RoundTerms terms) {
    return {.terms = std::move(terms),
            .code = new_join_code(),
            .address = std::string(loopback_address),
            .port = usual_round_port,
            .tees = arguments.text("--tees"),
            .drag_scale = arguments.number("--drag-scale", 0.0, most_scale),
            .lift_scale = arguments.number("--lift-scale", 0.0, most_scale)};
}

/// The round that was stopped, if there is one to go on with.
std::optional<Journal> earlier_journal(const std::string& path, const RoundTerms& terms,
                                       bool is_asked_for) {
    if (!modification_time(path)) {
        if (is_asked_for) {
            fail("--resume", "no unfinished round has that code; expected the end of its link");
        }
        return std::nullopt;
    }
    Journal journal = read_journal(path);
    const RoundTerms& was = journal.settings.terms;
    if (was.course.hash == terms.course.hash &&
        (is_asked_for || (was.setup == terms.setup && was.seats == terms.seats))) {
        return journal;
    }
    if (journal.opening || is_asked_for) {
        fail(path,
             "holds an unfinished round on {} with another course or set-up; give those again, or "
             "remove this file",
             excerpt(was.course.title));
    }
    return std::nullopt;
}

void obey_orders(InputLines& input, RoundHost& host) {
    while (const std::optional<std::string> line = input.next()) {
        try {
            const GuestMessage message = parse_guest_message(*line, "standard input");
            if (!std::holds_alternative<HostOrder>(message)) {
                fail("standard input",
                     "do must be one of start, pass_over, remove, free_seat, move_up");
            }
            host.obey(std::get<HostOrder>(message));
        } catch (const Error& problem) {
            print(host_text(Refusal{problem.what()}) + '\n');
        }
    }
}

/// Until everyone has the finished round, or has had `linger` seconds to come back for it.
void hold_round(RoundServer& server, double linger) {
    using Clock = std::chrono::steady_clock;
    InputLines input;
    RoundHost& host = server.host();
    Lobby told;
    Clock::time_point last_played = Clock::now();
    while (!host.is_done() && Clock::now() - last_played <= std::chrono::duration<double>(linger)) {
        obey_orders(input, host);
        for (const std::string& line : server.serve(0.05)) {
            print(line + '\n');
        }
        if (host.round() == nullptr || !is_round_over(*host.round())) {
            std::ranges::for_each(changes_between(told, host.lobby()), report);
            told = host.lobby();
            last_played = Clock::now();
        }
    }
}

int run_host(const Arguments& arguments) {
    const std::optional<std::string> file = read_output_file(arguments, "--save");
    const std::optional<std::string> resumed = arguments.text("--resume");
    const std::optional<double> patience = arguments.number("--pass-over-after", 0.0, 1e6);
    const double linger = arguments.number("--linger", 1.0, 1e6).value_or(120.0);
    const OpenedCourse opened = open_course(*arguments.text("WHAT"), read_open_options(arguments));
    print_warnings(opened);
    std::string text = course_text(*opened.course);
    Journal journal{read_host_settings(arguments, read_terms(arguments, opened, text))};

    const std::string code = resumed ? RoundLink{.path = *resumed}.code() : journal.settings.code;
    const std::string path = file && !resumed ? *file + ".hosting" : journal_path_for(code);
    const std::optional<Journal> earlier =
        earlier_journal(path, journal.settings.terms, resumed.has_value());
    journal = earlier.value_or(journal);
    HostSettings& settings = journal.settings;
    const RoundTerms& terms = settings.terms;
    // Guests come back to where it was, but only this command line can open it to others.
    settings.address = arguments.text("--bind").value_or(std::string(loopback_address));
    const auto port =
        static_cast<int>(arguments.integer("--port", 0, 65'535).value_or(settings.port));
    settings.port = earlier && port == 0 ? settings.port : port;

    const std::string source =
        is_built_in(terms.course) ? terms.course.name : keep_shared_course(terms.course, text);
    HostedCourse course{course_for(terms, *opened.baked), std::move(text)};
    if (terms.setup.rules.net && opened.course->kind == CourseKind::golf && !journal.opening) {
        course.rating = kept_rating(*course.shared.baked);
    }
    RoundServer server(std::move(course), journal, path, !earlier, [&](const Round& round) {
        if (file) {
            write_file(*file, shared_round_text(terms, source, round));
        }
    });
    if (patience) {
        server.host().pass_over_after(*patience);
    }
    print(dump_json({{"event", "hosting"},
                     {"url", server.link().text()},
                     {"seats", terms.seats},
                     {"resumed", earlier.has_value()}}) +
          '\n');
    report(server.reach() + (file ? "" : " If it stops, add --resume " + code + " to go on."));
    hold_round(server, linger);
    if (!file && format_of(*server.host().round()).is_scored) {
        report("the round is kept as " +
               keep_among_rounds(terms.course,
                                 shared_round_text(terms, source, *server.host().round())));
    }
    server.end("the round is over", 3.0);
    return 0;
}

}  // namespace

Command host_command() {
    std::vector<Option> options{
        what_option,
        {"--seats", "N", "It starts when so many have joined (default: --players, or two sides)"},
        {"--port", "N", "0 takes any that is free (default: 4653)"},
        {"--bind", "ADDRESS", "Listen there (default: 127.0.0.1, this computer only)"},
        {"--order", "ready|turns",
         "On ready, all play at once, except in a match (default: ready)"},
        {"--seed", "N", "Of the wind and the pins (default: 1)"},
        {"--difficulty", "easy|normal|hard", "For every player (default: normal)"},
        {"--save", "FILE",
         "Keep the round there as it goes; the same command then goes on with it"},
        {"--resume", "CODE", "Go on with a round that had no --save, by the end of its link"},
        {"--pass-over-after", "SECONDS",
         "Pass over a player who has been away so long (default: never)"},
        {"--linger", "SECONDS", "At the end, wait so long for anyone who is away (default: 120)"}};
    return {
        .name = "host",
        .summary = "Hold a round for others to join, with no window",
        .options = joined(joined(std::move(options), round_options()), open_options()),
        .run = run_host,
        .examples = {"lipout host links --holes 1-9 --seats 4 --save friday.json",
                     "lipout host links --players Ann:12.4,Bo:3 --format match --bind 0.0.0.0"}};
}

}  // namespace lipout
