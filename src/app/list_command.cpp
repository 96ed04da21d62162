#include <app/commands.hpp>
#include <app/console.hpp>

#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/game/game.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace lipout {
namespace {

int run_list(const Arguments& arguments) {
    Json list{{"courses", Json::array()}, {"modes", Json::array()}};
    std::string text;
    const auto add = [&](const char* kind, std::string_view name, std::string_view description) {
        list[kind].push_back({{"name", name}, {"description", description}});
        text += fmt::format("{:<14}  {}\n", name, description);
    };
    for (const BuiltinCourse& course : builtin_courses()) {
        add("courses", course.name, course.description);
    }
    text += '\n';
    for (const NamedScreen& screen : named_screens()) {
        add("modes", screen.name, screen.summary);
    }
    print(arguments.has("--json") ? dump_json(list) + '\n' : text);
    return 0;
}

}  // namespace

Command list_command() {
    return {.name = "list",
            .summary = "List the built-in courses, terrains and modes",
            .options = {json_option},
            .run = run_list};
}

}  // namespace lipout
