#include <app/import_place.hpp>

#include <app/console.hpp>
#include <app/design_brief.hpp>
#include <app/look_options.hpp>
#include <app/web/web_transport.hpp>
#include <lipout/architect/design.hpp>
#include <lipout/core/error.hpp>
#include <lipout/fetch/coordinates.hpp>
#include <lipout/fetch/globe.hpp>
#include <lipout/fetch/place.hpp>

#include <filesystem>
#include <system_error>
#include <utility>

namespace lipout {
namespace {

Vec2 read_place(const Arguments& arguments) {
    std::string text = arguments.text("--at").value_or("");
    // Coordinates that are pasted with no quotes come as two words.
    if (const std::optional<std::string> second = arguments.text("MAP")) {
        const bool was_whole = parse_coordinates(text).has_value();
        text += ' ' + *second;
        if (was_whole || !parse_coordinates(text)) {
            throw UsageError("import takes a MAP or --at, but not both");
        }
    }
    return parse_place(text, "--at");
}

/// Once any server is given, no public one is asked.
Servers read_servers(const Arguments& arguments) {
    const std::optional<std::string> map = arguments.text("--map-server");
    const std::optional<std::string> tiles = arguments.text("--height-server");
    if (tiles) {
        check_tile_server(*tiles, "--height-server");
    }
    if (map) {
        check_map_server(*map, "--map-server");
    } else if (tiles) {
        throw UsageError(fmt::format(
            "only the servers that are given are asked, so --height-server needs --map-server, "
            "such as {}",
            public_map_server));
    }
    const Servers servers = map ? Servers{*map, tiles.value_or("")} : public_servers_or("", "");
    return arguments.has("--no-heights") ? Servers{servers.map} : servers;
}

void list_nearby(const std::vector<NearbyCourse>& courses, Vec2 place) {
    if (courses.empty()) {
        fail("--at",
             "no golf course is mapped within {:g} km of {}; --design lays one out on the ground "
             "there",
             nearby_reach / 1000.0, place_text(place));
    }
    report(fmt::format("near {} (--course chooses):", place_text(place)));
    int number = 0;
    for (const NearbyCourse& course : courses) {
        report(fmt::format("{:4} {} ({}, {:.1f} km)", ++number, course.name, holes_text(course),
                           course.distance / 1000.0));
    }
}

FetchedCourse mapped_course_at(Vec2 place, const Arguments& arguments, Transport& transport,
                               const Servers& servers, const Progress& progress) {
    const NearbyCourses nearby =
        fetch_nearby(transport, servers, place, stretch_of(progress, 0.0, 0.2));
    list_nearby(nearby.all(), place);
    const NearbyCourse wanted =
        nearby.chosen(arguments.text("--course").value_or(""), "the map near " + place_text(place));
    return fetch_course(transport, servers, wanted, stretch_of(progress, 0.2, 1.0));
}

/// None unless a design is asked for.
std::optional<Brief> read_place_brief(const Arguments& arguments) {
    if (!arguments.has("--design")) {
        arguments.refuse({"--holes", "--seed"}, "goes with --design");
        return std::nullopt;
    }
    arguments.refuse({"--course", "--no-heights"}, "does not go with --design");
    return read_brief(arguments);
}

}  // namespace

std::vector<Option> place_options() {
    std::vector<Option> options{
        {"--at", "PLACE", "Fetch the course at LAT,LON or an OpenStreetMap, Google or Apple link"},
        {"--map-server", "URL", "An Overpass interpreter; no public server is then asked"},
        {"--height-server", "TEMPLATE", "Terrarium tiles, as a URL with {z}, {x} and {y}"},
        {"--no-heights", "", "Fetch only the map, and invent the ground"},
        {"--design", "", "Lay out a new course on the real ground there, 2 km square"},
        {"--holes", "N", "For --design: at most so many, from 1 to 18 (default: 18)"},
        {"--seed", "N", "For --design: another gives another course (default: 1)"},
        {"--refresh", "", "Ask the servers again, whatever the cache holds"},
    };
    return in_group("From a place", std::move(options));
}

FetchedCourse course_at_place(const Arguments& arguments, const std::string& out,
                              const Progress& progress) {
    const Vec2 place = read_place(arguments);
    const Servers servers = read_servers(arguments);
    WebTransport transport(downloads_folder(), arguments.has("--refresh"));
    if (const std::optional<Brief> brief = read_place_brief(arguments)) {
        Course land = fetch_land(transport, servers, place, stretch_of(progress, 0.0, 0.2)).course;
        land.climate = read_climate(arguments).value_or(land.climate);
        Design design = design_course(std::move(land), *brief, stretch_of(progress, 0.2, 1.0));
        return {std::move(design.course), std::move(design.notes)};
    }
    FetchedCourse fetched = mapped_course_at(place, arguments, transport, servers, progress);
    if (fetched.why_no_heights && !arguments.has("--no-heights")) {
        if (std::error_code unknown; std::filesystem::is_regular_file(out, unknown) &&
                                     std::filesystem::file_size(out, unknown) > 0) {
            fail(out,
                 "is left as it was, for no heights could be had ({}); --no-heights replaces it "
                 "with the course on invented ground",
                 *fetched.why_no_heights);
        }
        fetched.warnings.insert(fetched.warnings.begin(),
                                "no heights could be had: " + *fetched.why_no_heights);
    }
    return fetched;
}

}  // namespace lipout
