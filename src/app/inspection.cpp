#include <app/inspection.hpp>

#include <app/console.hpp>
#include <app/trial_report.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/play/conditions.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// To the hundredth of a millimetre, which hides the noise of single precision.
double inspected_metres(double metres) {
    return std::round(metres * 1e5) / 1e5 + 0.0;
}

Json inspected_point(Vec3 point) {
    return {inspected_metres(point.x), inspected_metres(point.y), inspected_metres(point.z)};
}

/// The keys that a mesh or a height map adds.
void describe_terrain(const TerrainFacts& facts, const Terrain& terrain, Json& object) {
    object["kind"] = facts.cells ? "heightmap" : "mesh";
    object["format"] = facts.format;
    object["triangles"] = facts.triangles;
    object["size_m"] = inspected_point(facts.size);
    if (facts.up) {
        object["up"] = *facts.up == UpAxis::y ? "y" : "z";
    }
    if (facts.cells) {
        object["cells"] = {facts.cells->columns, facts.cells->rows};
        object["height_m"] = {inspected_metres(facts.cells->lowest),
                              inspected_metres(facts.cells->highest)};
    }
    object["played_triangles"] = terrain.triangle_count();
    if (facts.height_error) {
        object["height_error_m"] = inspected_metres(*facts.height_error);
    }
    if (facts.suggested_scale) {
        object["suggested_scale"] = *facts.suggested_scale;
    }
    for (const TerrainPart& part : terrain.parts) {
        object["parts"].push_back(
            {{"name", part.name},
             {"triangles", part.mesh.triangle_count()},
             {"surface", part.surface ? Json(name_of(*part.surface)) : Json()},
             {"look", part.texture      ? "texture"
                      : part.own_colors ? "colour"
                                        : "surface"}});
    }
    object["assumptions"] = facts.assumptions;
}

/// With no `rating`, only what the course states is given.
void describe_tees(const BakedCourse& baked, Vec3 origin, const std::optional<CourseRating>& rating,
                   Json& object) {
    const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
    for (std::size_t set = 0; set < baked.tee_sets.size(); ++set) {
        const TeeSet& stated = baked.tee_sets[set];
        const TeeRating tees = tee_rating(rating ? *rating : rating_by_length(baked), baked, set);
        object["tees"].push_back({{"name", stated.name},
                                  {"length_m", inspected_metres(length_of(baked, set))},
                                  {"par", tees.par},
                                  {"rating", rating ? Json(tees.rating) : or_null(stated.rating)},
                                  {"slope", rating ? Json(tees.slope) : or_null(stated.slope)}});
    }
    for (std::size_t index = 0; index < baked.holes.size(); ++index) {
        const BakedHole& hole = baked.holes[index];
        Json& listed = object["holes"][index];
        listed["stroke_index"] =
            rating ? Json(rating->stroke_index[index]) : or_null(hole.stroke_index);
        for (std::size_t set = 0; set < baked.tee_sets.size(); ++set) {
            const BakedTee tee = tee_of(hole, set);
            listed["tees"].push_back({{"name", baked.tee_sets[set].name},
                                      {"length_m", inspected_metres(tee.length)},
                                      {"tee_m", inspected_point(tee.position + origin)},
                                      {"made", tee.is_made}});
        }
    }
}

std::string inspection_text(const Json& object) {
    std::string text;
    const auto line = [&text](std::string_view label, const std::string& value) {
        text += value.empty() ? "" : fmt::format("{:<11}{}\n", label, value);
    };
    const auto word = [](const Json& from, const char* key) {
        return excerpt(from.value(key, ""), 200);
    };
    const auto numbers = [&object](const char* key) {
        return object[key].get<std::vector<double>>();
    };

    line("Name", word(object, object.value("title", "").empty() ? "name" : "title"));
    line("Kind",
         word(object, "kind") + (object.contains("format") ? ", " + word(object, "format") : ""));
    line("About", word(object, "description"));
    line("Credit", word(object, "credit"));
    line("Climate", word(object, "climate"));
    line("Triangles", object["triangles"].dump());
    line("Size", fmt::format("{:.6g} m (east, up, south)", fmt::join(numbers("size_m"), " x ")));
    line("Up", word(object, "up"));
    if (object.contains("cells")) {
        line("Cells", fmt::format("{}", fmt::join(numbers("cells"), " x ")));
        line("Heights", fmt::format("{:.6g} m", fmt::join(numbers("height_m"), " to ")));
    }
    for (const Json& part : object.value("parts", Json::array())) {
        if (!word(part, "name").empty()) {
            line("Part",
                 fmt::format("{}: {} triangles, {}", word(part, "name"), part["triangles"].dump(),
                             part["surface"].is_null() ? "names no surface"
                                                       : "plays as " + word(part, "surface")));
        }
    }
    for (const Json& hole : object["holes"]) {
        const double length = hole["length_m"];
        line("Hole " + hole["number"].dump(),
             fmt::format("par {}, {:.{}f} m, {:.0f} yd", hole["par"].dump(), length,
                         length < 20.0 ? 1 : 0, length / unit::yard) +
                 (hole.value("stroke_index", Json()).is_null()
                      ? ""
                      : ", index " + hole["stroke_index"].dump()));
    }
    for (const Json& tees : object.value("tees", Json::array())) {
        const double length = tees["length_m"];
        const auto figure = [&tees](const char* key) {
            return tees[key].is_null() ? "" : fmt::format(", {} {}", key, tees[key].dump());
        };
        line("Tees", fmt::format("{}: {:.0f} m, {:.0f} yd{}{}", word(tees, "name"), length,
                                 length / unit::yard, figure("rating"), figure("slope")));
    }
    for (const Json& assumption : object.value("assumptions", Json::array())) {
        line("Assumed", excerpt(assumption.get<std::string>(), 200));
    }
    if (object.contains("suggested_scale")) {
        line("Hint", fmt::format("--scale {:g} would make it the size of a golf hole",
                                 object["suggested_scale"].get<double>()));
    }
    return text;
}

}  // namespace

Json inspection_of(const OpenedCourse& opened, const std::optional<CourseRating>& rating) {
    const BakedCourse& baked = *opened.baked;
    Json object{{"name", opened.name},
                {"kind", "course"},
                {"triangles", baked.world.triangle_count()},
                {"size_m", inspected_point(baked.bounds.size())}};
    if (opened.facts) {
        describe_terrain(*opened.facts, *opened.course->terrain, object);
    } else {
        object["title"] = opened.course->name;
        object["description"] = opened.course->description;
        object["credit"] = opened.course->credit;
    }
    object["holes"] = Json::array();
    for (const BakedHole& hole : baked.holes) {
        object["holes"].push_back({{"number", hole.number},
                                   {"par", hole.par},
                                   {"length_m", inspected_metres(hole.length)},
                                   {"tee_m", inspected_point(hole.tee + opened.origin)},
                                   {"cup_m", inspected_point(hole.cup + opened.origin)}});
    }
    if (!opened.facts) {
        describe_tees(baked, opened.origin, rating, object);
        object["climate"] = name_of(baked.course.climate);
        object["altitude_m"] = inspected_metres(altitude_of(baked));
    }
    object["warnings"] = opened.warnings;
    return object;
}

void add_course_faults(OpenedCourse& opened) {
    for (CourseFault& fault : check_course(*opened.baked)) {
        opened.warnings.push_back(std::move(fault.message));
    }
}

void print_inspection(const OpenedCourse& opened, bool as_json,
                      const std::optional<CourseRating>& rating,
                      std::span<const HoleTrial> trials) {
    print_warnings(opened);
    Json inspection = inspection_of(opened, rating);
    if (!trials.empty()) {
        describe_trials(*opened.baked, trials, inspection);
    }
    print(as_json ? dump_json(inspection) + '\n'
                  : inspection_text(inspection) +
                        (trials.empty() ? "" : '\n' + trials_text(inspection)));
}

}  // namespace lipout
