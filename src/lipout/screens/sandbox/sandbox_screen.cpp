#include <lipout/screens/sandbox/sandbox_screen.hpp>

#include <lipout/drawings/scene_file.hpp>
#include <lipout/formats/images/sprite_file.hpp>
#include <lipout/shell/stored.hpp>
#include <lipout/text/strings.hpp>

namespace lipout {
namespace {

static_assert(sandbox_step_seconds == tick_seconds);

SandboxScene bare_floor() {
    const SandboxBody floor{
        .name = "floor",
        .fixed = true,
        .rods = {{{{0.0, 500.0}, {0.0, 585.0}, {1000.0, 585.0}, {1000.0, 500.0}}, 30.0}},
        .color = rgb(0x3F9B55)};
    return {{floor}, 80.0};
}

}  // namespace

SandboxScreen::SandboxScreen(const Context& context)
    : file_(
          {.noun = "scene",
           .extension = ".json",
           .version = {"lipout_scene", "a sandbox scene", scene_file_version}},
          [this] {
              return WorkState{"scene", [scene = sandbox().scene()] { return scene_text(scene); }};
          },
          [this] { return tools_.revision(); }),
      recovery_(file_, context.folders.state, context.seed,
                [this](const std::string& bytes, const std::string& path) {
                    try {
                        return open(parse_scene(bytes, path), "", path);
                    } catch (const Error& problem) {
                        return Requests{unreadable_file(path, problem)};
                    }
                }) {
    open(builtin_scene("nested").value_or(SandboxScene{}), "");
}

Requests SandboxScreen::open(SandboxScene scene, std::string path, std::string leftover) {
    tools_.open(std::move(scene));
    return recovery_.restart(std::move(path), std::move(leftover));
}

Requests SandboxScreen::update(const Input& input) {
    Requests requests = or_notice([&] { return tools_.respond(input, toolbars_.widgets()); });
    append(requests, recovery_.update(input));
    if (running_ && !input.paused) {
        tools_.pass_time();
    }
    lay_out(input.viewport);
    return requests;
}

std::optional<Requests> SandboxScreen::take_file(const std::string& path) {
    if (has_extension(path, picture_extensions)) {
        return read_picture(path);
    }
    if (!has_extension(path, ".json")) {  // Opening it as terrain would discard the scene.
        fail(path, "the sandbox takes pictures and scenes (.json) only");
    }
    return file_.before_discarding([this, path] { return read_scene(path); });
}

Requests SandboxScreen::read_scene(const std::string& path) {
    const auto parse = [this, path](const std::string& bytes) {
        return open(parse_scene(bytes, path), path);
    };
    return {ReadFile{path, {receiver_, parse}}};
}

Requests SandboxScreen::read_picture(const std::string& path) {
    const auto add = [this, path](const std::string& bytes) { tools_.add_picture(bytes, path); };
    return {ReadFile{path, {receiver_, quietly(add)}}};
}

Requests SandboxScreen::start_with(std::string_view name) {
    return file_.before_discarding(
        [this, name] { return open(builtin_scene(name).value_or(bare_floor()), ""); });
}

Requests SandboxScreen::choose_scene() {
    const auto read = [this](const std::string& path) { return read_scene(path); };
    return file_.before_discarding([this, read] {
        return Requests{ChooseFile{"Open a scene", {receiver_, read}, ".json"}};
    });
}

void SandboxScreen::lay_out(Vec2 viewport) {
    toolbars_ = Toolbars(viewport);
    toolbars_.add_row(
        {button("Menu", {Key::escape}, "Other scenes, and the way out",
                [this] { return Requests{open_page(menu_page())}; }),
         button("Open", {letter('O'), true}, "Open a scene", [this] { return choose_scene(); }),
         button("Save", {letter('S'), true}, "Save the scene", [this] { return file_.save(); })},
        Align::left);
    toolbars_.add_row({button("Pause", {Key::space}, "Stop time while you build",
                              quietly([this] { running_ = !running_; }), !running_),
                       button("Reset", {letter('R')}, "Put every body back where it began",
                              quietly([this] { tools_.reset(); })),
                       button("Pieces", {letter('P')}, "Show the convex pieces and their centroids",
                              quietly([this] { show_pieces_ = !show_pieces_; }), show_pieces_)},
                      Align::right);
    tools_.add_to(toolbars_, [this] {
        const auto read = [this](const std::string& path) { return read_picture(path); };
        return Requests{ChooseFile{"Choose a picture", {receiver_, read}, picture_extensions}};
    });
}

MenuPage SandboxScreen::menu_page() {
    return {.title = "Sandbox",
            .items = {closing_item("Carry on"),
                      closing_item("Empty scene", [this] { return start_with(""); }),
                      closing_item("Nested shapes", [this] { return start_with("nested"); }),
                      closing_item("Prefecture", [this] { return start_with("prefecture"); }),
                      closing_item("Open a scene…", [this] { return choose_scene(); }),
                      closing_item("Save as…", [this] { return file_.save_as(); }),
                      closing_item("Leave the sandbox",
                                   [this] { return recovery_.leave(LeaveScreen{}); })}};
}

Frame SandboxScreen::draw(Vec2 viewport, double /*seconds_since_tick*/) const {
    const SandboxView whole{view().centre, view().height, viewport};
    Frame frame;
    draw_sandbox(frame.overlay, sandbox(), whole, show_pieces_);
    tools_.draw_tool(frame.overlay, whole);
    toolbars_.draw(frame.overlay, tools_.pointer());
    return frame;
}

}  // namespace lipout
