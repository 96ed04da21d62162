#include <lipout/context/challenge_words.hpp>

#include <lipout/play/score.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>

#include <fmt/core.h>

#include <cmath>

namespace lipout {
namespace {

/// To a tenth, by `rounding`.
std::string score_in_words(const Challenge& challenge, double score, Units units,
                           double (*rounding)(double)) {
    if (challenge.goal == Goal::strokes) {
        return stroke_count_text(static_cast<int>(score));
    }
    if (challenge.goal == Goal::holed) {
        return fmt::format("{:.0f} of {}", score, challenge.ball_count());
    }
    const bool is_in_feet = challenge.goal == Goal::nearest && units == Units::imperial;
    const MarkUnit mark(units);
    const double figure = rounding(10.0 * score / (is_in_feet ? unit::foot : mark.size)) / 10.0;
    return fmt::format("{:g} {}", figure, is_in_feet ? "ft" : mark.name);
}

}  // namespace

Color medal_color(Medal medal) {
    constexpr std::array colors{theme::raised, rgb(0xcd7f45), rgb(0xd5dde3), rgb(0xffc928)};
    return colors[static_cast<std::size_t>(medal)];
}

std::string medal_text(Medal medal) {
    return medal == Medal::none ? "No medal"
                                : capitalised(medal_names[static_cast<std::size_t>(medal)]);
}

std::string goal_text(const Challenge& challenge) {
    const bool is_one = challenge.ball_count() == 1;
    switch (challenge.goal) {
        case Goal::strokes:
            return is_one ? "Hole out" : "Hole out every ball";
        case Goal::holed:
            return "One stroke a ball";
        case Goal::nearest:
            return is_one ? "Nearest the pin" : "Nearest, on average";
        case Goal::drive:
            return "Longest drive";
        case Goal::carry:
            break;
    }
    return "Carry the water";
}

std::string challenge_score_text(const Challenge& challenge, double score, Units units) {
    if (challenge.goal == Goal::nearest && score == 0.0) {
        return "Holed";
    }
    std::string nearest =
        score_in_words(challenge, score, units, [](double x) { return std::round(x); });
    const Medal won = medal_for(challenge, score);
    if (won == Medal::gold ||
        nearest != grade_text(challenge, won_medals[static_cast<std::size_t>(won)], units)) {
        return nearest;
    }
    return challenge.wants_less()
               ? score_in_words(challenge, score, units, [](double x) { return std::ceil(x); })
               : score_in_words(challenge, score, units, [](double x) { return std::floor(x); });
}

std::string grade_text(const Challenge& challenge, Medal medal, Units units) {
    // Rounded so that a score which reads the same has won it.
    const double grade = challenge.grades[static_cast<std::size_t>(medal) - 1];
    return challenge.wants_less() ? score_in_words(challenge, grade, units,
                                                   [](double x) { return std::floor(x + 0.01); })
                                  : score_in_words(challenge, grade, units,
                                                   [](double x) { return std::ceil(x - 0.01); });
}

}  // namespace lipout
