#include <app/commands.hpp>
#include <app/course_rating.hpp>
#include <app/inspection.hpp>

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
    const bool is_rated = !opened.facts && opened.course->kind == CourseKind::golf &&
                          !opened.baked->holes.empty() && !arguments.has("--unrated");
    print_inspection(opened, arguments.has("--json"),
                     is_rated ? std::optional(kept_rating(*opened.baked)) : std::nullopt);
    return 0;
}

}  // namespace

Command inspect_command() {
    std::vector<Option> options{
        {"WHAT", "", "A built-in name, a course file, a mesh, a height map or a map", true},
        {"--unrated", "", "Do not rate the course, which takes some seconds the first time"},
        json_option};
    return {.name = "inspect",
            .summary = "Report what was read from a file and what was assumed",
            .options = joined(std::move(options), open_options()),
            .run = run_inspect,
            .examples = {"lipout inspect hills.obj", "lipout inspect links --json"}};
}

}  // namespace lipout
