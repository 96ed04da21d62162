#include <app/trial_report.hpp>

#include <lipout/core/units.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace lipout {

void describe_trials(const BakedCourse& course, std::span<const HoleTrial> trials, Json& object) {
    int long_holes = 0;
    int choices = 0;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const BakedHole& hole = course.holes[index];
        const HoleTrial& trial = trials[index];
        Json& listed = object["holes"][index];
        listed["name"] = hole.name;
        listed["choice"] = trial.poses_choice;
        listed["verdict"] = hole_verdict_names[static_cast<std::size_t>(verdict_on(hole, trial))];
        for (std::size_t golfer = 0; golfer < test_golfers.size(); ++golfer) {
            const TestScores& scores = trial.scores[golfer];
            listed["golfers"].push_back({{"handicap", test_golfers[golfer].handicap},
                                         {"tees", test_golfers[golfer].tees},
                                         {"strokes", rounded(scores.strokes, 2)},
                                         {"penalties", rounded(scores.penalties, 2)},
                                         {"in_sand", rounded(scores.in_sand, 2)},
                                         {"unfinished", rounded(scores.unfinished, 2)}});
        }
        long_holes += hole.par > 3 ? 1 : 0;
        choices += trial.poses_choice ? 1 : 0;
    }
    object["long_holes"] = long_holes;
    object["choices"] = choices;
}

std::string trials_text(const Json& object) {
    // By `HoleVerdict`.
    constexpr std::array<std::string_view, 4> reasons{
        "", "it poses no choice, and hardly anyone meets a hazard",
        "it costs many penalties, or far more strokes than its length should",
        "golfers often cannot finish it"};
    std::string handicaps = fmt::format("{:<41}", "");
    std::string text = fmt::format("{:<24}Par  Metres Yards", "Hole");
    for (const TestGolfer& golfer : test_golfers) {
        handicaps += fmt::format("{:>8}", golfer.handicap);
        text += fmt::format("{:>8}", golfer.tees);
    }
    text =
        fmt::format("{:<43}Mean score, by handicap and tee\n{}\n{}  Choice\n", "", handicaps, text);
    for (const Json& hole : object["holes"]) {
        const double metres = hole["length_m"];
        text += fmt::format("{:>2} {:<21}{:>3}{:>8.0f}{:>6.0f}", hole["number"].get<int>(),
                            excerpt(hole["name"].get<std::string>(), 20), hole["par"].get<int>(),
                            metres, metres / unit::yard);
        for (const Json& golfer : hole["golfers"]) {
            text += fmt::format("{:>8.1f}", golfer["strokes"].get<double>());
        }
        text += hole["choice"] == true ? "  yes\n" : "\n";
        if (hole.contains("idea")) {
            text += fmt::format("     {}\n", hole["idea"].get<std::string>());
        }
        const std::string verdict = hole["verdict"];
        const std::string_view reason =
            reasons[std::ranges::find(hole_verdict_names, verdict) - hole_verdict_names.begin()];
        text += reason.empty() ? "" : fmt::format("     It is {}: {}\n", verdict, reason);
    }
    if (object["long_holes"] > 0) {
        text += fmt::format(
            "On {} of the {} par 4s and 5s, a scratch golfer and a 20 handicap do best with "
            "different tee shots.\n",
            object["choices"].get<int>(), object["long_holes"].get<int>());
    }
    return text;
}

}  // namespace lipout
