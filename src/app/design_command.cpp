#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/design_brief.hpp>
#include <app/inspection.hpp>
#include <app/look_options.hpp>
#include <app/output_files.hpp>
#include <app/trial_report.hpp>

#include <lipout/architect/design.hpp>
#include <lipout/architect/land.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/os/files.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

Course read_site(const Arguments& arguments, std::uint32_t seed) {
    const std::optional<Climate> climate = read_climate(arguments);
    const std::optional<std::string> terrain = arguments.text("TERRAIN");
    if (!terrain) {
        arguments.refuse(names_of(open_options()), "goes with a TERRAIN");
        return invented_site(climate.value_or(Climate::parkland), seed);
    }
    OpenOptions options = read_open_options(arguments);
    options.bare = true;
    OpenedCourse opened;
    Course site = read_course(*terrain, options, {}, opened);
    print_warnings(opened);
    site.climate = climate.value_or(site.climate);
    return site;
}

void print_design(const Design& design, const std::string& out, bool as_json) {
    OpenedCourse opened{.name = out, .warnings = design.notes};
    opened.keep(bake(design.course));
    add_course_faults(opened);
    print_warnings(opened);
    Json object = inspection_of(opened);
    std::vector<HoleTrial> trials;
    int reworks = 0;
    for (const HoleAccount& hole : design.holes) {
        Json& listed = object["holes"][trials.size()];
        listed["idea"] = hole.idea;
        listed["reworks"] = hole.reworks;
        reworks += hole.reworks;
        trials.push_back(hole.trial);
    }
    describe_trials(*opened.baked, trials, object);
    object["earth_moved_m3"] = std::round(design.earth_moved);
    if (as_json) {
        print(dump_json(object) + '\n');
        return;
    }
    print(fmt::format("{}: {}\n\n{}", design.course.name, design.course.description,
                      trials_text(object)));
    print(
        fmt::format("These are the architect's estimates: `lipout inspect --playtest` plays other "
                    "days, with the caddie.\n"
                    "Reworks: {}. Earth moved: {:.0f} cubic metres.\nWrote {}\n",
                    reworks, design.earth_moved, out));
}

int run_design(const Arguments& arguments) {
    const std::string out = *read_output_file(arguments, "--out");
    const Brief brief = read_brief(arguments);
    Course site = read_site(arguments, brief.seed);
    site.name = arguments.text("--name").value_or(site.name);
    const Design design = design_course(std::move(site), brief, show_progress);
    show_status("");
    write_file(out, course_text(design.course));
    print_design(design, out, arguments.has("--json"));
    return 0;
}

}  // namespace

Command design_command() {
    std::vector<Option> options{
        {"TERRAIN", "", "A mesh, a height map, or a course to clear (default: land of its own)"},
        {"--out", "COURSE.lipout", "Where to write the course", true},
        {"--holes", "N", "At most so many, from 1 to 18 (default: 18)"},
        climate_option("Of the land, the hazards and the woods (default: parkland)"),
        {"--seed", "N", "Another gives another course (default: 1)"},
        {"--name", "TEXT", "Of the course (default: the terrain's, or an invented one)"},
        {"--threads", "N", "The course is the same for any number (default: every core)"},
        json_option};

    return {.name = "design",
            .summary = "Lay out a course on a terrain, or on land of its own",
            .options = joined(std::move(options), without(open_options(), {"--surface"})),
            .run = run_design,
            .examples = {"lipout design --climate heath --seed 7 --out heath.lipout",
                         "lipout design valley.tif --holes 9 --out valley.lipout"}};
}

}  // namespace lipout
