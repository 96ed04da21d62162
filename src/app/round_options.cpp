#include <app/round_options.hpp>

#include <app/conditions.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace lipout {
namespace {

std::vector<Player> players_named(const std::string& names) {
    std::vector<Player> players;
    for (std::size_t start = 0, end = 0; end < names.size(); start = end + 1) {
        end = std::min(names.find(',', start), names.size());
        const std::string name =
            decode_text(trim(std::string_view(names).substr(start, end - start)));
        const char* fault = name.empty()                                           ? "is empty"
                            : name.find(':') != std::string::npos                  ? "has a colon"
                            : std::ranges::count(players, name, &Player::name) > 0 ? "comes twice"
                                                                                   : nullptr;
        if (fault != nullptr) {
            fail("--players", "\"{}\" {}; expected names that differ, as in Ann,Bo", excerpt(name),
                 fault);
        }
        players.push_back({name});
    }
    return players;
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

}  // namespace

std::vector<Option> round_options() {
    static const std::string names =
        fmt::format("{}", fmt::join(format_names(&FormatInfo::name), "|"));
    return {{"--players", "NAMES", "Up to four, with commas between (default: one, called Player)"},
            {"--format", names, "How the round is scored (default: stroke)"},
            {"--holes", "N[-M]", "One hole, or a range such as 1-9 (default: all)"},
            {"--wind", "SPEED",
             "On every hole, in mph or with a unit; 0 is calm (default: by the seed)"}};
}

Round read_round(const Arguments& arguments, const BakedCourse& course, RoundSetup setup) {
    setup.rules.format = static_cast<Format>(
        arguments.choice("--format", format_names(&FormatInfo::name)).value_or(0));
    if (const std::optional<std::string> names = arguments.text("--players")) {
        setup.players = players_named(*names);
    }
    if (const std::optional<std::string> range = arguments.text("--holes")) {
        setup.holes = holes_numbered(*range, course);
    }
    const std::optional<double> speed = read_field(arguments, "--wind", Field::wind_speed);
    Round round = start_round(course, std::move(setup));
    for (HolePlay& hole : round.holes) {
        if (speed && hole.air.wind != Vec3{}) {
            hole.air.wind = *speed * normalize(hole.air.wind);
        }
    }
    return round;
}

}  // namespace lipout
