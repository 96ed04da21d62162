#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/disk_source.hpp>
#include <app/import_place.hpp>
#include <app/inspection.hpp>
#include <app/look_options.hpp>
#include <app/output_files.hpp>

#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/maps/map.hpp>
#include <lipout/os/files.hpp>

#include <fmt/core.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// The options of a map's file and those of a place do not mix.
void check_source_options(const Arguments& arguments) {
    const bool has_place = arguments.has("--at");
    if (!has_place && arguments.text("MAP").value_or("").empty()) {
        throw UsageError("import needs MAP, or --at and a place");
    }
    if (has_place) {
        arguments.refuse(names_of(without(open_options(), {"--course"})),
                         "goes with a MAP, and not with --at");
    } else {
        arguments.refuse(names_of(place_options()), "goes with --at");
    }
}

Course imported_course(const Arguments& arguments, const std::string& out, const Progress& progress,
                       OpenedCourse& opened) {
    if (arguments.has("--at")) {
        FetchedCourse fetched = course_at_place(arguments, out, progress);
        opened = {.name = decode_text(std::filesystem::path(out).filename().string()),
                  .warnings = std::move(fetched.warnings),
                  .is_map = true};
        return std::move(fetched.course);
    }
    const OpenOptions options = read_open_options(arguments);
    const std::filesystem::path map = *arguments.text("MAP");
    opened.name = decode_text(map.filename().string());
    const DiskSource source(map, largest_map_file, opened.files);
    return import_map(source.file(), options, false, progress, opened);
}

int run_import(const Arguments& arguments) {
    check_source_options(arguments);
    const std::string out = *read_output_file(arguments, "--out");
    const std::optional<Climate> climate = read_climate(arguments);
    std::string last_stage;
    const Progress progress = [&last_stage](std::string_view stage, double share) {
        if (stage != last_stage) {
            last_stage = stage;
            report(fmt::format("{:3.0f}% {}", 100.0 * share, stage));
        }
    };

    OpenedCourse opened;
    Course course = imported_course(arguments, out, stretch_of(progress, 0.0, 0.8), opened);
    course.climate = climate.value_or(course.climate);
    report_progress(progress, "Checking the holes", 0.8);
    opened.keep(bake(course));
    add_course_faults(opened);
    write_file(out, course_text(course));
    report_progress(progress, fmt::format("Wrote {}", out), 1.0);
    print_inspection(opened, arguments.has("--json"));
    return 0;
}

}  // namespace

Command import_command() {
    std::vector<Option> options{
        {"MAP", "", "OpenStreetMap data: OSM XML or PBF, Overpass JSON or GeoJSON"},
        {"--out", "COURSE.lipout", "Where to write the course", true},
        climate_option("In place of the one that the place, its height and the map suggest"),
        json_option};
    options = joined(std::move(options), place_options());
    options = joined(std::move(options),
                     without(open_options(), {"--up", "--crop", "--surface", "--scale"}));
    return {.name = "import",
            .summary = "Make a real course from its place, or from a map and its heights",
            .options = std::move(options),
            .run = run_import,
            .examples = {"lipout import map.osm --elevation heights.tif --out home.lipout",
                         "lipout import --at 56.35,-2.81 --out old.lipout"}};
}

}  // namespace lipout
