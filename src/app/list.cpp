#include <app/commands.hpp>
#include <app/console.hpp>

#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/text/json.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lipout {
namespace {

int run_list(const Arguments& arguments) {
    std::size_t widest = 0;
    Json courses = Json::array();
    for (const BuiltinCourse& course : builtin_courses()) {
        widest = std::max(widest, course.name.size());
        courses.push_back({{"name", course.name}, {"description", course.description}});
    }
    if (arguments.has("--json")) {
        print(dump_json({{"courses", courses}}) + '\n');
        return 0;
    }
    for (const BuiltinCourse& course : builtin_courses()) {
        print(fmt::format("{:{}}  {}\n", course.name, widest, course.description));
    }
    return 0;
}

}  // namespace

Command list_command() {
    return {.name = "list",
            .summary = "List the built-in courses and terrains",
            .options = {{"--json", "", "Print one JSON object"}},
            .run = run_list};
}

}  // namespace lipout
