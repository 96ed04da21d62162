#include <app/round_options.hpp>

#include <app/conditions.hpp>
#include <app/console.hpp>
#include <app/course_rating.hpp>
#include <app/look_options.hpp>
#include <app/stored_profiles.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/formats/tables/calibration.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

std::vector<std::string> fields_between(std::string_view text, char separator) {
    std::vector<std::string> fields;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        fields.push_back(decode_text(trim(text.substr(start, end - start))));
        start = end + 1;
    }
    return fields;
}

/// From NAME, NAME:HANDICAP or NAME:HANDICAP:TEES, of which the handicap may be empty.
Player player_described(std::string_view option, const std::string& words,
                        const BakedCourse* course, const Profiles& profiles) {
    std::vector<std::string> fields = fields_between(words, ':');
    if (fields.front().empty() || fields.size() > 3) {
        fail(option, "\"{}\" {}; expected NAME or NAME:HANDICAP:TEES, as in Ann:12.4:forward,Bo",
             excerpt(words), fields.front().empty() ? "has no name" : "has too many colons");
    }
    fields.resize(3);
    const Profile* profile = profiles.named(fields[0]);
    Player player = profile == nullptr  ? Player{}
                    : course == nullptr ? visitor_of(*profile)
                                        : player_of(*profile, *course);
    player.name = fields[0];
    player.handicap = fields[1].empty() ? player.handicap : read_handicap(option, fields[1]);
    player.tees = fields[2].empty() ? player.tees : excerpt(fields[2], 200);
    return player;
}

/// "3" or "1-9", by the numbers on the card.
std::vector<int> holes_numbered(std::string_view range, const BakedCourse& course) {
    const std::size_t dash = range.find('-');
    const std::optional<long long> first = parse_integer(range.substr(0, dash));
    const std::optional<long long> last = parse_integer(range.substr(dash + 1));
    if (!first || !last || *first > *last) {
        throw UsageError(fmt::format(
            "--holes is \"{}\", but needs a number or a range, as in 3 or 1-9", excerpt(range)));
    }
    for (const long long number : {*first, *last}) {
        if (std::ranges::count(course.holes, number, &BakedHole::number) == 0) {
            fail("--holes", "there is no hole {}; the course has {} to {}", number,
                 course.holes.front().number, course.holes.back().number);
        }
    }
    std::vector<int> holes;
    for (int index = 0; index < std::ssize(course.holes); ++index) {
        if (course.holes[index].number >= *first && course.holes[index].number <= *last) {
            holes.push_back(index);
        }
    }
    return holes;
}

void read_local_rules(const Arguments& arguments, Rules& rules) {
    const auto feet = [&arguments](std::string_view name, double usual) {
        return arguments.quantity(name, "ft", 0.0, 300.0).value_or(usual);
    };
    rules.mulligans = static_cast<int>(arguments.integer("--mulligans", 0, 1000).value_or(0));
    rules.gimme = feet("--gimme", 0.0);
    rules.auto_putt =
        arguments.enumerator<AutoPutt>("--auto-putt", auto_putt_names).value_or(AutoPutt::off);
    rules.one_putt_ring = feet("--one-putt", rules.one_putt_ring);
    rules.two_putt_ring = feet("--two-putts", std::max(rules.two_putt_ring, rules.one_putt_ring));
    if (rules.two_putt_ring < rules.one_putt_ring) {
        fail("--two-putts",
             "its ring lies inside that of one putt; expected the larger of the two");
    }
    rules.lie_effects = arguments.choice("--lie-effects", {"on", "off"}) != 1;
}

}  // namespace

std::vector<Option> round_options() {
    static const std::string names =
        fmt::format("{}", fmt::join(format_names(&FormatInfo::name), "|"));
    return joined(
        {{"--players", "LIST",
          "Up to 16 of NAME[:HANDICAP[:TEES]], with commas between (default: one)"},
         {"--format", names, "How the round is scored (default: stroke)"},
         {"--scoring", "gross|net",
          "Whether strokes are received (default: net, with --players or --format)"},
         {"--team-size", "N", "Of a scramble; nobody is left alone (default: 2)"},
         {"--holes", "N[-M]", "One hole, or a range such as 1-9 (default: all)"},
         {"--tees", "NAME", "For each player who is given none: back, middle, forward or a colour"},
         {"--mulligans", "N",
          "That each player may take, with the round still counting (default: 0)"},
         {"--gimme", "FT",
          "A putt no longer than this is given; in feet or with a unit (default: 0)"},
         {"--auto-putt", "off|rings|expected",
          "Count the putts of a ball on the green (default: off)"},
         {"--one-putt", "FT", "The ring that gives one putt (default: 6)"},
         {"--two-putts", "FT", "The ring that gives two; beyond it, three (default: 40)"},
         {"--lie-effects", "on|off", "Whether rough, sand and slopes change a shot (default: on)"},
         {"--drag-scale", "K",
          "Of every ball; see `lipout calibrate` (default: each player's own)"},
         {"--lift-scale", "K", "Likewise"}},
        joined(playing_condition_options(), daylight_options()));
}

std::vector<Option> playing_condition_options() {
    std::vector<Option> options{
        {"--wind", "SPEED",
         "On every hole, in mph or with a unit; 0 is calm (default: by the seed)"},
        {"--wind-from", "DEG",
         "On the first tee, 0 is in the face and 90 from the right (default: by the seed)"},
        {"--gusts", "K", "How much the wind varies, as a share of its speed (default: 0.15)"},
        {"--stimp", "FT", "Speed of the greens (default: 10)"},
        {"--firmness", "K", "0.5 is sodden, 1.5 baked (default: the climate's)"},
        {"--temperature", "T", "In °C or with a unit, as in 77F (default: 25)"},
        {"--altitude", "H", "In metres or with a unit, as in 1135ft (default: the course's own)"},
        {"--humidity", "PERCENT", "Relative humidity (default: 0)"},
        {"--pins", "varied|usual|easy|hard",
         "Where the cups are cut (default: varied, by the seed)"}};
    return in_group("Conditions", std::move(options));
}

PlayingConditions read_playing_conditions(const Arguments& arguments) {
    const Weather weather = read_weather(arguments);
    const PlayingConditions usual;
    const Turf turf = read_turf(arguments);
    return {.wind_speed = weather.wind_speed,
            .wind_from = weather.wind_from,
            .gusts = arguments.number("--gusts", 0.0, 0.5).value_or(usual.gusts),
            .stimp = turf.stimp,
            .firmness = arguments.has("--firmness") ? std::optional(turf.firmness) : std::nullopt,
            .altitude = weather.altitude,
            .temperature = weather.temperature.value_or(usual.temperature),
            .humidity = weather.humidity.value_or(usual.humidity),
            .pins = arguments.enumerator<Pins>("--pins", pins_names).value_or(Pins::varied)};
}

Difficulty read_difficulty(const Arguments& arguments) {
    return arguments.enumerator<Difficulty>("--difficulty", difficulty_names)
        .value_or(Difficulty::normal);
}

bool asks_for_net(const Arguments& arguments) {
    const std::optional<std::size_t> scoring = arguments.choice("--scoring", {"gross", "net"});
    return scoring ? scoring == 1 : arguments.has("--players") || arguments.has("--format");
}

double read_handicap(std::string_view option, std::string_view text) {
    const std::optional<double> index = parse_handicap(text);
    if (!index) {
        fail(option, "the handicap is \"{}\", but must be from +10 to 54, as in 12.4 or +2",
             excerpt(text));
    }
    return *index;
}

std::vector<Player> players_named(std::string_view option, const std::string& list,
                                  const BakedCourse* course, const Profiles& profiles) {
    std::vector<Player> players;
    for (const std::string& words : fields_between(list, ',')) {
        Player player = player_described(option, words, course, profiles);
        if (std::ranges::any_of(players, [&player](const Player& other) {
                return equal_ignoring_case(other.name, player.name);
            })) {
            fail(option, "\"{}\" comes twice; expected names that differ, as in Ann,Bo",
                 excerpt(player.name));
        }
        if (!players.empty() && players.back().handicap && parse_integer(player.name)) {
            fail(option,
                 "\"{}\" follows a handicap as if it were its decimals; expected a point, as in "
                 "Ann:12.4",
                 excerpt(player.name));
        }
        players.push_back(std::move(player));
    }
    return players;
}

RoundSetup read_round_setup(const Arguments& arguments, const BakedCourse& course,
                            const Profiles& profiles, Player usual) {
    RoundSetup setup{.players = {std::move(usual)},
                     .conditions = read_playing_conditions(arguments)};
    setup.conditions.daylight = read_daylight(arguments, course.course);
    Rules& rules = setup.rules;
    rules.format = arguments.enumerator<Format>("--format", format_names(&FormatInfo::name))
                       .value_or(Format::stroke_play);
    rules.team_size = arguments.integer("--team-size", 2, 4);
    read_local_rules(arguments, rules);
    const std::optional<std::string> list = arguments.text("--players");
    if (list) {
        setup.players = players_named("--players", *list, &course, profiles);
    }
    const std::vector<std::string> described = fields_between(list.value_or(""), ',');
    for (std::size_t place = 0; place < setup.players.size(); ++place) {
        Player& player = setup.players[place];
        if (const std::optional<std::string> tees = arguments.text("--tees");
            tees && fields_between(described[place], ':').size() < 3) {
            player.tees = excerpt(*tees, 200);
        }
        player.drag_scale =
            arguments.number("--drag-scale", 0.0, most_scale).value_or(player.drag_scale);
        player.lift_scale =
            arguments.number("--lift-scale", 0.0, most_scale).value_or(player.lift_scale);
    }
    rules.net = asks_for_net(arguments);
    rules.net = needs_rating(setup, course);
    if (const std::optional<std::string> range = arguments.text("--holes")) {
        setup.holes = holes_numbered(*range, course);
    }
    return setup;
}

Round start_rated_round(const BakedCourse& course, RoundSetup setup) {
    Round round = start_round(course, std::move(setup));
    return needs_rating(round.setup, course)
               ? with_handicaps(std::move(round), course, kept_rating(course))
               : round;
}

Golfer scripted_golfer(const Player& player, const Round& round, const BakedCourse& course,
                       const Profiles& profiles) {
    const Profile* profile = profiles.find(player.profile);
    std::vector<PracticeShot> shots;
    try {
        shots = profile != nullptr ? stored_practice(*profile).shots : shots;
    } catch (const Error& problem) {
        report(problem.what());
    }
    return under_rules(golfer_on(course, round.holes.front().air, player,
                                 abilities_of(player, profile, shots, true), nullptr),
                       round.setup.rules);
}

Profiles profiles_for_round() {
    try {
        return stored_profiles();
    } catch (const Error& problem) {
        report(problem.what());
        return {};
    }
}

}  // namespace lipout
