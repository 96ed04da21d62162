#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/course_rating.hpp>
#include <app/inspection.hpp>

#include <lipout/core/error.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

int run_inspect(const Arguments& arguments) {
    OpenOptions options = read_open_options(arguments);
    options.bare = true;
    options.needs_holes = false;
    OpenedCourse opened = open_course(*arguments.text("WHAT"), options);
    if (!opened.facts) {
        add_course_faults(opened);
    }
    const bool is_golf =
        !opened.facts && opened.course->kind == CourseKind::golf && !opened.baked->holes.empty();
    const bool is_rated = is_golf && !arguments.has("--unrated");
    std::vector<HoleTrial> trials;
    if (arguments.has("--playtest")) {
        if (!is_golf) {
            fail(opened.name,
                 "has no golf holes for --playtest to play; `lipout design` lays some out");
        }
        // The architect's own days come from a seed of 32 bits, so these are never the same.
        trials = playtest(*opened.baked, std::uint64_t{1} << 32U, 0, show_progress);
        show_status("");
    }
    print_inspection(opened, arguments.has("--json"),
                     is_rated ? std::optional(kept_rating(*opened.baked)) : std::nullopt, trials);
    return 0;
}

}  // namespace

Command inspect_command() {
    std::vector<Option> options{
        {"WHAT", "", "A built-in name, a course file, a mesh, a height map or a map", true},
        {"--unrated", "", "Do not rate the course, which takes some seconds the first time"},
        {"--playtest", "",
         "Play each hole 200 times, and say which are dull or unfair, and which pose a choice"},
        json_option};
    return {.name = "inspect",
            .summary = "Report what was read from a file and what was assumed",
            .options = joined(std::move(options), open_options()),
            .run = run_inspect,
            .examples = {"lipout inspect hills.obj", "lipout inspect links --json"}};
}

}  // namespace lipout
