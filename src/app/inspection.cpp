#include <app/inspection.hpp>

#include <app/console.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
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

Json inspection_of(const OpenedCourse& opened) {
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
    object["warnings"] = opened.warnings;
    return object;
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
                         length < 20.0 ? 1 : 0, length / unit::yard));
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

void add_course_faults(OpenedCourse& opened) {
    for (CourseFault& fault : check_course(*opened.baked)) {
        opened.warnings.push_back(std::move(fault.message));
    }
}

void print_inspection(const OpenedCourse& opened, bool as_json) {
    print_warnings(opened);
    const Json inspection = inspection_of(opened);
    print(as_json ? dump_json(inspection) + '\n' : inspection_text(inspection));
}

}  // namespace lipout
