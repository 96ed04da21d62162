#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/output_files.hpp>
#include <lipout/core/error.hpp>
#include <lipout/drawings/scene_file.hpp>
#include <lipout/drawings/shape_json.hpp>
#include <lipout/drawings/svg.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/files.hpp>
#include <lipout/sandbox/sandbox.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace lipout {
namespace {

Sandbox open_sandbox(const std::string& what) {
    if (const std::optional<SandboxScene> scene = builtin_scene(what)) {
        return Sandbox(*scene);
    }
    if (!modification_time(what)) {
        fail(what, "no such scene; expected {} or a file",
             fmt::to_string(fmt::join(builtin_scene_names, ", ")));
    }
    const SandboxScene scene = parse_scene(read_file(what, largest_drawing_file), what);
    try {
        return Sandbox(scene);
    } catch (const Error& problem) {
        fail(what, "{}", problem.what());
    }
}

void check_contacts(const Sandbox& sandbox, const std::string& what) {
    for (std::size_t i = 0; i < sandbox.scene().bodies.size(); ++i) {
        if (sandbox.contact_count(i) > most_sandbox_contacts) {
            fail(what,
                 "{} meets other bodies in more than {} pairs of pieces, which is the limit; draw "
                 "them with fewer points",
                 excerpt(sandbox.scene().bodies[i].name), most_sandbox_contacts);
        }
    }
}

Json dropped_json(const Sandbox& sandbox) {
    Json bodies = Json::array();
    for (std::size_t i = 0; i < sandbox.scene().bodies.size(); ++i) {
        const SandboxBody& body = sandbox.scene().bodies[i];
        bodies.push_back({{"name", body.name},
                          {"fixed", body.fixed},
                          {"asleep", sandbox.is_asleep(i)},
                          {"lost", sandbox.is_lost(i)},
                          {"angle_rad", body.angle},
                          {"pieces", pieces_json(sandbox.placed_pieces(i))}});
    }
    return {{"bodies", std::move(bodies)}};
}

std::string dropped_report(const Sandbox& sandbox) {
    std::string text = fmt::format("{:16}{:8}{:>7}  Bounds\n", "Body", "State", "Pieces");
    for (std::size_t i = 0; i < sandbox.scene().bodies.size(); ++i) {
        const SandboxBody& body = sandbox.scene().bodies[i];
        const char* const motion = sandbox.is_asleep(i) ? "asleep" : "moving";
        const char* const state = sandbox.is_lost(i) ? "lost" : motion;
        const Box2 box = bounds_of(body);
        text += fmt::format("{:16}{:8}{:7}  ({:.6g}, {:.6g}) to ({:.6g}, {:.6g})\n",
                            excerpt(body.name, 14), body.fixed ? "fixed" : state,
                            sandbox.pieces(i).size(), rounded(box.low.x, 3), rounded(box.low.y, 3),
                            rounded(box.high.x, 3), rounded(box.high.y, 3));
    }
    return text;
}

int run_drop(const Arguments& arguments) {
    const std::string what = *arguments.text("SCENE");
    const double seconds = arguments.number("--seconds", 0.0, 3600.0).value_or(60.0);
    const std::optional<std::string> out = read_output_file(arguments, "--out");
    Sandbox sandbox = open_sandbox(what);
    for (long step = std::lround(seconds / sandbox_step_seconds); step > 0; --step) {
        sandbox.step();
        check_contacts(sandbox, what);
    }
    if (out) {
        SvgDrawing drawing;
        for (std::size_t i = 0; i < sandbox.scene().bodies.size(); ++i) {
            if (!sandbox.is_lost(i)) {
                drawing.add_pieces(sandbox.placed_pieces(i), sandbox.scene().bodies[i].color);
            }
        }
        write_file(*out, drawing.text(std::filesystem::path(what).filename().string()));
    }
    if (const std::optional<std::string> file = arguments.text("--save")) {
        write_file(*file, scene_text(sandbox.scene()));  // It may be the scene that was read.
    }
    print(arguments.has("--json") ? dump_json(dropped_json(sandbox)) + '\n'
                                  : dropped_report(sandbox));
    return 0;
}

}  // namespace

Command drop_command() {
    return {.name = "drop",
            .summary = "Run a 2D sandbox scene with no window",
            .options = {{"SCENE", "", "prefecture, nested or a scene file", true},
                        {"--seconds", "T", "How long it runs (default: 60)"},
                        {"--out", "FILE.svg", "Draw the bodies where they end"},
                        {"--save", "FILE.json", "Save the scene as it ends"},
                        json_option},
            .run = run_drop,
            .examples = {"lipout drop nested --seconds 60 --out nested.svg"}};
}

}  // namespace lipout
