#include <app/trial_report.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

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
    std::string text =
        fmt::format("{:<41}Mean score by handicap\n{:<24}Par  Metres   ", "", "Hole");
    for (const TestGolfer& golfer : test_golfers) {
        text += fmt::format("{:>6}", golfer.handicap);
    }
    text += "  Choice  Verdict\n";
    for (const Json& hole : object["holes"]) {
        text += fmt::format("{:>2} {:<21}{:>3}{:>8.0f}   ", hole["number"].get<int>(),
                            excerpt(hole["name"].get<std::string>(), 20), hole["par"].get<int>(),
                            hole["length_m"].get<double>());
        for (const Json& golfer : hole["golfers"]) {
            text += fmt::format("{:>6.1f}", golfer["strokes"].get<double>());
        }
        text += fmt::format("  {:<8}{}\n", hole["choice"] == true ? "yes" : "",
                            hole["verdict"].get<std::string>());
        if (hole.contains("idea")) {
            text += fmt::format("     {}\n", hole["idea"].get<std::string>());
        }
    }
    return text + fmt::format("{} of the {} par 4s and 5s pose a choice from the tee.\n",
                              object["choices"].get<int>(), object["long_holes"].get<int>());
}

}  // namespace lipout
