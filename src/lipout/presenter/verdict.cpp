#include <lipout/presenter/verdict.hpp>

#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <cmath>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

std::string_view degree_of(double fault) {
    return std::abs(fault) < 0.15 ? "a touch " : std::abs(fault) > 0.55 ? "very " : "";
}

std::string line_fault(const Swing& made, const SwingEffort& effort) {
    const std::string_view side = made.error < 0.0 ? "left" : "right";
    if (effort.style == SwingStyle::timed) {
        return fmt::format("{}{}: {}", degree_of(made.error), effort.miss < 0.0 ? "early" : "late",
                           side);
    }
    return fmt::format("path {}{}", std::abs(made.error) > 0.55 ? "far " : degree_of(made.error),
                       side);
}

std::string tempo_fault(const Swing& made) {
    const bool putts = made.kind == SwingKind::putt;
    return fmt::format("{}{}", degree_of(made.contact),
                       made.contact > 0.0 ? (putts ? "quick: firm" : "quick: thin")
                                          : (putts ? "slow: soft" : "slow: heavy"));
}

std::string power_words(double power, const Swing& aimed, bool is_marked) {
    const long over = std::lround(100.0 * power) - std::lround(100.0 * aimed.power);
    const std::string words = fmt::format("{:.0f}% power", 100.0 * power);
    return !is_marked || std::abs(over) < 2
               ? words
               : fmt::format("{}, mark {:.0f}%", words, 100.0 * aimed.power);
}

}  // namespace

StrikeVerdict judge(const Swing& aimed, const SwingEffort& effort, const Assists& assists,
                    bool left_handed) {
    // An early release shuts the face, and that sends a left-hander's ball to the right.
    const bool is_timed = effort.style == SwingStyle::timed;
    Swing made = aimed;
    made.power = effort.power;
    made.error = (is_timed && left_handed ? -1.0 : 1.0) * swing_error(assists, effort.miss);
    made.contact = assists.judges_tempo ? swing_error(assists, effort.tempo) : 0.0;

    const bool is_pure = made.error == 0.0 && made.contact == 0.0;
    std::vector<std::string> words;
    if (effort.style == SwingStyle::dropped) {
        words = {"No follow-through: next time, push back up"};
    } else {
        if (made.error != 0.0 || is_pure) {
            words.push_back(is_pure ? "Pure" : capitalised(line_fault(made, effort)));
        }
        if (made.contact != 0.0) {
            words.push_back(capitalised(tempo_fault(made)));
        }
        words.push_back(power_words(made.power, aimed, assists.power_mark));
    }
    return {made,
            {true, made.power, (is_timed ? -1.0 : 1.0) * effort.miss * meter_miss_range},
            fmt::format("{}", fmt::join(words, " · ")),
            is_pure};
}

}  // namespace lipout
