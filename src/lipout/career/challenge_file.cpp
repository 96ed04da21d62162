#include <lipout/career/challenge_file.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/text/json_fields.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

/// assets/challenges.json.
std::span<const EmbeddedFile> challenge_files();

void describe(auto& fields, Challenge& challenge) {
    fields("id", challenge.id);
    fields("name", challenge.name);
    fields("brief", challenge.brief);
    fields("course", challenge.course);
    fields.usually("hole", challenge.hole, 1, {1, 144});
    fields.usually("balls", challenge.balls, {});
    fields.usually("wind_mph", challenge.wind_mph, 0.0, {0.0, 40.0});
    fields.usually("wind_from_deg", challenge.wind_from_degrees, 0.0, {-180.0, 180.0});
    fields.usually("stimp", challenge.stimp, Turf{}.stimp, {3.0, 20.0});
    fields("goal", challenge.goal, {.names = goal_names});
    fields("grades", challenge.grades, {0.0, 1000.0});
}

namespace {

void check_grades(const Challenge& challenge, std::string_view where) {
    const std::vector<double>& grades = challenge.grades;
    if (grades.size() != 3) {
        fail(where, "has {} grades, but needs 3: bronze, silver and gold", grades.size());
    }
    if (!challenge.is_better(grades[1], grades[0]) || !challenge.is_better(grades[2], grades[1])) {
        fail(where, "has the grades {}, {} and {}, but each must be {} than the one before",
             grades[0], grades[1], grades[2], challenge.wants_less() ? "less" : "more");
    }
    if (challenge.goal != Goal::strokes && challenge.goal != Goal::holed) {
        return;
    }
    if (std::ranges::any_of(grades, [](double grade) { return grade != std::floor(grade); })) {
        fail(where, "counts strokes or balls, so its grades must be whole numbers");
    }
    if (challenge.is_better(grades[2], challenge.ball_count())) {
        fail(where, "asks {} for gold, but the best that its balls allow is {}", grades[2],
             challenge.ball_count());
    }
}

}  // namespace

std::vector<Challenge> parse_challenges(std::string_view bytes, std::string_view file) {
    const Json document = parse_json(bytes, file);
    const JsonReader fields(document, file);
    fields.version("lipout_challenges", "a list of challenges", 1);
    std::vector<Challenge> challenges;
    fields("challenges", challenges);
    for (const Challenge& challenge : challenges) {
        const std::string where = fmt::format("{}: challenge \"{}\"", file, challenge.id);
        if (std::ranges::count(challenges, challenge.id, &Challenge::id) > 1) {
            fail(where, "there are two, but each needs an id of its own");
        }
        if (std::ranges::count(builtin_courses(), challenge.course, &BuiltinCourse::name) == 0) {
            fail(where, "is on \"{}\"; expected a course that `lipout list` names",
                 challenge.course);
        }
        check_grades(challenge, where);
    }
    return challenges;
}

std::span<const Challenge> builtin_challenges() {
    constexpr std::string_view name = "challenges.json";
    static const std::vector<Challenge> all =
        parse_challenges(embedded_bytes(challenge_files(), name), name);
    return all;
}

}  // namespace lipout
