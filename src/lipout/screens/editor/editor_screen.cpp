#include <lipout/screens/editor/editor_screen.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/course/edits/edits.hpp>
#include <lipout/screens/editor/editor_overlay.hpp>
#include <lipout/screens/editor/editor_toolbars.hpp>
#include <lipout/screens/editor/lengths.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/text/paths.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace lipout {
namespace {

LoadedCourse loaded_blank() {
    return prepare_course(
        std::make_shared<const BakedCourse>(bake(blank_course(CourseKind::minigolf))),
        "new course");
}

Request editor_help(const Context& context) {
    if (context.touch) {
        return open_keys("The editor", "",
                         {{"Move the view", "Drag the ground"},
                          {"Or, with any tool", "Drag with two fingers"},
                          {"Zoom", "Pinch"},
                          {"End a line", "OK"},
                          {"Turn, copy, delete", "Tap the thing first"}});
    }
    const std::vector<std::pair<std::string, std::string>> rows{
        {"Move the view", "Drag the ground; W, A, S, D; arrows"},
        {"Turn the view", "Right drag"},
        {"Zoom", "Wheel; - and ="},
        {"Show the whole hole", "F"},
        {"Measure", "M"},
        {"The tool's next kind", "Tab"},
        {"Keep the tool", "Hold Shift as you finish"},
        {"Turn, copy, delete", "R, Ctrl+D, Delete"},
        {"Undo, redo, save", "Ctrl+Z, Ctrl+Y, Ctrl+S"},
        {"Play from the tee", "P"},
        {"Play from the pointer, come back", context.key_name(Action::editor)}};
    return open_keys("The editor", "", rows);
}

}  // namespace

EditorScreen::EditorScreen(const Context& context) : EditorScreen(context, loaded_blank(), 0) {
    offers_a_start_ = true;
}

EditorScreen::EditorScreen(const Context& context, const LoadedCourse& loaded, int hole)
    : context_(context),
      editor_(loaded),
      files_(context, editor_, loaded.source),
      logged_revision_(draft().history().revision()) {
    if (hole < std::ssize(loaded.baked->holes)) {
        editor_.go_to_baked_hole(loaded.baked->holes[hole]);
    }
}

Requests EditorScreen::update(const Input& input) {
    editor_.viewport = input.viewport;
    editor_.units = context_.settings.units;
    time_ = input.time;
    paused_ = input.paused;
    Requests requests;
    if (!paused_ && files_.recovery.found_nothing() && std::exchange(offers_a_start_, false)) {
        requests.push_back(open_page(files_.start_page()));
    }
    const bool is_busy = paused_ || files_.is_opening() || editor_.is_converting();
    if (!is_busy && input.pressed(Action::editor) && !input.pointer.left.down) {
        playtest_ = {editor_.cursor.is_free ? std::optional(editor_.cursor.floor) : std::nullopt};
    }
    append(requests,
           or_notice([&] { return editor_.respond(input, toolbars_.widgets(), is_busy); }));
    const CourseHistory& history = draft().history();
    editor_.hole = std::min(editor_.hole, editor_.course().holes.size() - 1);
    append(requests, files_.recovery.update(input, history.is_previewing()));
    append(requests, or_notice([&] { return start_playtest(); }));
    append(requests, editor_.draft.update());
    if (!history.is_previewing() &&
        history.revision() != std::exchange(logged_revision_, history.revision()) &&
        (history.can_undo() || history.can_redo())) {
        requests.emplace_back(log_event("edit", "last", history.undo_label()));
    }
    editor_.camera.glide(*draft().loaded()->baked);
    toolbars_ = Toolbars(input.viewport);
    toolbars_.add_row(file_row(), Align::left);
    toolbars_.add_row(view_row(), Align::right);
    add_editing_tools(toolbars_, editor_, files_, context_.key_name(Action::editor));
    return requests;
}

Requests EditorScreen::start_playtest() {
    if (!playtest_ || !draft().is_baked()) {
        return {};
    }
    const std::optional<Vec3> ball = std::exchange(playtest_, std::nullopt)->ball;
    if (const std::optional<int> hole = editor_.baked_hole()) {
        editor_.abandon();
        return {playtest(context_, draft().loaded(), *hole, ball)};
    }
    return {
        Notice{fmt::format("Hole {} needs a tee and a cup on the ground before it can be played",
                           editor_.course().holes[editor_.hole].number),
               true}};
}

std::vector<Widget> EditorScreen::file_row() {
    const CourseHistory& history = draft().history();
    const bool changed = files_.file.has_changes();
    return {button("Menu", {Key::escape}, "Start, open, name or leave a course",
                   [this] { return Requests{open_menu([this] { return main_page(); })}; }),
            button("Undo", {letter('Z'), true, true}, "Undo " + lowercase(history.undo_label()),
                   quietly([this] { editor_.step_history(false); }), false,
                   history.can_undo() || !editor_.pen.points().empty()),
            button("Redo", {letter('Y'), true, true}, "Redo " + lowercase(history.redo_label()),
                   quietly([this] { editor_.step_history(true); }), false, history.can_redo()),
            button(changed ? "Save •" : "Save", {letter('S'), true},
                   changed ? "Save your changes" : "Save the course",
                   [this] { return files_.file.save(); })};
}

std::vector<Widget> EditorScreen::view_row() {
    return {
        button("Help", {Key::f1}, "", [this] { return Requests{editor_help(context_)}; }),
        button("Grid", {letter('G')},
               "Snap points to a grid of " + distance_text(editor_.grid_spacing(), editor_.units),
               quietly([this] { editor_.snaps = !editor_.snaps; }), editor_.snaps),
        button("Top", {letter('T')}, "Look straight down",
               quietly([this] { editor_.camera.toggle_top_view(); }), editor_.camera.is_top_view()),
        button("Play", {letter('P')},
               context_.touch ? "Play the hole from the tee"
                              : context_.key_name(Action::editor) +
                                    " plays from the pointer. This plays from the tee",
               quietly([this] { playtest_ = Playtest{}; }))};
}

MenuPage EditorScreen::main_page() {
    const std::string& name = editor_.course().name;
    const auto rename = [this, name] {
        return Requests{ask_for_name("The course's name", name, [this](std::string given) {
            files_.name_course(std::move(given));
        })};
    };
    const auto play_all = [this] {
        if (!draft().is_baked() || draft().loaded()->baked->holes.empty()) {
            return Requests{Notice{"No hole is ready to be played", true}};
        }
        return files_.recovery.leave(new_round(context_, *draft().loaded(),
                                               usual_setup(context_, *draft().loaded()),
                                               Arrival::fly_by));
    };
    MenuPage page{
        .title = name.empty() ? "Editor" : name,
        .text = context_.in_browser ? file_name_of(files_.file.path()) : files_.file.path(),
        .items = {
            closing_item("Carry on"), closing_item("Save", [this] { return files_.file.save(); }),
            closing_item("Save as…", [this] { return files_.file.save_as(); }),
            closing_item("Name the course…", rename),
            closing_item("New or open…",
                         [this] { return Requests{open_page(files_.start_page())}; }),
            closing_item("Play a whole round", play_all), closing_item("Leave the editor", [this] {
                return files_.recovery.leave(LeaveScreen{});
            })}};
    if (editor_.course().terrain) {
        const auto design = [this] {
            return Requests{context_.navigator->design_on(draft().loaded())};
        };
        page.items.insert(page.items.end() - 2,
                          closing_item("Design a course on this ground", [this, design] {
                              return files_.file.before_discarding(design);
                          }));
    }
    return page;
}

Frame EditorScreen::draw(Vec2 viewport, double seconds_since_tick) const {
    const PlanView view{*editor_.draft.loaded()->baked, editor_.camera.camera(), viewport};
    Frame frame = editor_.draft.loaded()->scene.frame(view.camera, viewport,
                                                      {.hole = editor_.baked_hole().value_or(0),
                                                       .clock = time_ + seconds_since_tick,
                                                       .beacon = false,
                                                       .quality = context_.quality});
    draw_editor_overlay(frame.overlay, view, editor_);
    const std::string& credit = editor_.course().credit;
    const double scale = ui_scale(viewport);
    const double room = viewport.x - 560.0 * scale;  // Between the toolbars.
    draw_credit(frame.overlay,
                {viewport.x / 2.0, 14.0 * scale + credit_height(credit, room, scale)}, credit, room,
                scale);
    if (!paused_) {
        draw_scale_bar(frame.overlay, view, editor_.units);
        toolbars_.draw(frame.overlay, editor_.cursor.pixel);
    }
    return frame;
}

}  // namespace lipout
