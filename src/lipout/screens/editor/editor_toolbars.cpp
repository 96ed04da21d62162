#include <lipout/screens/editor/editor_toolbars.hpp>

#include <lipout/course/edits/edits.hpp>
#include <lipout/screens/editor/item_dials.hpp>
#include <lipout/screens/editor/lengths.hpp>
#include <lipout/screens/editor/tee_sets_page.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

std::vector<Widget> dock(CourseEditor& editor) {
    constexpr std::string_view keys = "1234567890";
    std::vector<Widget> tools;
    for (std::size_t i = 0; i < editor_tools.size(); ++i) {
        const auto tool = static_cast<EditorTool>(i);
        const Key key = i < keys.size()             ? letter(keys[i])
                        : tool == EditorTool::ruler ? letter('M')
                                                    : Key::none;
        tools.push_back(button(editor_tools[i].label, {key}, editor_tools[i].summary,
                               quietly([&editor, tool] { editor.take_up(tool); }),
                               editor.toolbox.tool == tool));
        tools.back().icon = editor_tools[i].icon;
    }
    return tools;
}

std::vector<Widget> hole_buttons(CourseEditor& editor) {
    const auto add_hole = [&editor] {
        editor.edit("Add a hole", with_new_hole(editor.course(), editor.hole + 1));
        ++editor.hole;
        editor.take_up(editor.course().kind == CourseKind::minigolf ? EditorTool::wall
                                                                    : EditorTool::tee);
    };
    const auto name_hole = [&editor] {
        const auto named = [&editor](std::string name) {
            Course changed = editor.course();
            changed.holes[editor.hole].name = std::move(name);
            editor.edit("Name the hole", std::move(changed));
        };
        return Requests{
            ask_for_name("The hole's name", editor.course().holes[editor.hole].name, named)};
    };
    const auto delete_hole = [&editor] {
        editor.edit("Delete the hole", without_hole(editor.course(), editor.hole));
        editor.selection.pick(std::nullopt);
    };
    return {button("Add", {}, "Add a hole after this one", quietly(add_hole)),
            button("Name", {}, "Name this hole", name_hole),
            button("Delete", {}, "Delete this hole's tee and cup. What is built on it stays",
                   quietly(delete_hole), false, editor.course().holes.size() > 1)};
}

std::vector<Widget> warnings(CourseEditor& editor) {
    constexpr std::size_t most_shown = 3;
    std::vector<CourseFault> faults = editor.draft.faults();
    std::stable_partition(faults.begin(), faults.end(),
                          [&](const CourseFault& one) { return one.hole == editor.hole; });
    std::vector<Widget> shown;
    for (const CourseFault& fault : faults) {
        const auto go_there = [&editor, fault] {
            editor.hole =
                std::min(fault.hole.value_or(editor.hole), editor.course().holes.size() - 1);
            const EditorTool needed =
                editor.course().holes[editor.hole].tee ? EditorTool::cup : EditorTool::tee;
            editor.take_up(fault.place ? EditorTool::select : needed);
            if (fault.place) {
                editor.show({*fault.place, *fault.place});
            }
        };
        const bool is_last = shown.size() == most_shown && faults.size() > most_shown + 1;
        shown.push_back(
            button(is_last ? fmt::format("And {} more", faults.size() - most_shown) : fault.message,
                   {}, "Click to mend it", quietly(go_there)));
        if (is_last) {
            break;
        }
    }
    return shown;
}

Widget length_reading(const CourseEditor& editor) {
    const std::optional<double> metres = editor.hole_length();
    return dial("Length", metres ? distance_text(*metres, editor.units) : "-", nullptr,
                "From the tee to the cup, along the line of play");
}

Widget climate_dial(CourseEditor& editor) {
    return dial("Climate", capitalised(name_of(editor.course().climate)),
                quietly([&editor](int step) {
                    Course changed = editor.course();
                    changed.climate = cycled(changed.climate, step, climate_names.size());
                    editor.edit("Set the climate", std::move(changed));
                }),
                "Of the whole course: its colours, plants and horizon, its firmness and its wind");
}

Card hole_card(CourseEditor& editor) {
    const Hole& hole = editor.course().holes[editor.hole];
    const int count = static_cast<int>(editor.course().holes.size());
    const auto step_hole = [&editor, count](int step) {
        editor.go_to_hole(cycled(static_cast<int>(editor.hole), step, count));
    };
    const auto step_par = [&editor](int step) {
        Course changed = editor.course();
        changed.holes[editor.hole].par = std::clamp(changed.holes[editor.hole].par + step, 1, 20);
        editor.edit("Set par", std::move(changed));
    };
    const auto step_order = [&editor, count](int step) {
        const std::size_t other = std::clamp(static_cast<int>(editor.hole) + step, 0, count - 1);
        editor.edit("Reorder the holes", with_holes_swapped(editor.course(), editor.hole, other));
        editor.selection.pick(std::nullopt);
        editor.hole = other;
    };
    Card card{
        .title = fmt::format("Hole {}{}{}", hole.number, hole.name.empty() ? "" : " · ", hole.name),
        .dials = {dial("Par", std::to_string(hole.par), quietly(step_par)), length_reading(editor)},
        .buttons = hole_buttons(editor),
        .warnings = warnings(editor)};
    const auto step_index = [&editor, count](int step) {
        Course changed = editor.course();
        std::optional<int>& index = changed.holes[editor.hole].stroke_index;
        const int next = cycled(index.value_or(0), step, std::max(count, 18) + 1);
        index = next == 0 ? std::nullopt : std::optional(next);
        editor.edit("Set the stroke index", std::move(changed));
    };
    if (count > 1 && editor.course().kind == CourseKind::golf) {
        card.dials.push_back(
            dial("Index", hole.stroke_index ? std::to_string(*hole.stroke_index) : "By rating",
                 quietly(step_index), "The stroke index: 1 is where a stroke is received first"));
    }
    if (count > 1) {
        card.dials.insert(
            card.dials.begin(),
            dial("Show", fmt::format("{} of {}", editor.hole + 1, count), quietly(step_hole)));
        card.dials.push_back(dial("Order", "Earlier, later", quietly(step_order)));
    }
    return card;
}

Card tool_card(CourseEditor& editor, EditorFiles& files) {
    const EditorTool tool = editor.toolbox.tool;
    Card card{.title = editor_tools[static_cast<std::size_t>(tool)].label};
    if (tool == EditorTool::ruler) {
        card.dials = editor.ruler.readings(editor.view(), editor.units);
        return card;
    }
    const Preset* preset = editor.toolbox.preset();
    if (preset == nullptr) {
        card.dials = brush_dials(editor.toolbox.brush, editor.units);
        return card;
    }
    card.dials = item_dials(preset->item, false, editor.units,
                            [&editor](const CourseItem& item, const std::string&) {
                                editor.toolbox.preset()->item = item;
                            });
    card.dials.insert(card.dials.begin(), dial("Kind", preset->name, quietly([&editor](int step) {
                                                   editor.toolbox.next_preset(step);
                                               })));
    if (const auto* tee = std::get_if<TeeMark>(&preset->item); tee && !tee->set.empty()) {
        card.dials.push_back(tee_set_dial(editor));
    }
    if (tool == EditorTool::tee && editor.course().kind == CourseKind::golf) {
        card.buttons = {button("Sets of tees…", {}, "Add, name, colour or remove a set",
                               [&editor] { return Requests{open_tee_sets(editor)}; })};
    }
    if (tool == EditorTool::picture || tool == EditorTool::model) {
        card.buttons = {button("From a file…", {}, "The course keeps its own copy",
                               [&files, tool] { return files.choose_obstacle(tool); })};
    }
    return card;
}

Card selection_card(CourseEditor& editor, const ItemId& id, const CourseItem& item) {
    const auto changed = [&editor, id](const CourseItem& other, const std::string& label) {
        editor.edit("Change " + lowercase(label), with_item(editor.course(), id, other));
    };
    Card card{.title = capitalised(noun_for(item)),
              .dials = item_dials(item, true, editor.units, changed)};
    if (!id.is_mark()) {
        card.buttons = {button("Turn", {}, "Turn it clockwise (R; with Shift, back)",
                               quietly([&editor] { editor.turn(turning_step); })),
                        button("Copy", {letter('D'), true}, "Make another",
                               quietly([&editor] { editor.duplicate(); }))};
    }
    card.buttons.push_back(button(
        "Delete", {Key::erase}, editor.selection.has_point() ? "Delete the red point" : "Delete it",
        quietly([&editor] { editor.selection.erase(editor.draft.history()); })));
    return card;
}

std::string hint(const CourseEditor& editor, const std::string& play_key) {
    if (!editor.pen.points().empty()) {
        return editor.pen.hint();
    }
    if (!editor.ruler.is_empty()) {
        return editor.ruler.hint();
    }
    const Hole& hole = editor.course().holes[editor.hole];
    const std::optional<CourseItem> item = editor.selection.item(editor.course());
    if (editor.toolbox.tool == EditorTool::select) {
        const bool is_done_with = !item || std::holds_alternative<Wall>(*item);
        if (is_done_with && (!hole.tee || hole.pins.empty())) {
            return fmt::format("Next, take the {} and {} where the hole {}",
                               hole.tee ? "Cup" : "Tee", for_pointer("click", "tap"),
                               hole.tee ? "ends" : "starts");
        }
        if (item && shows_points(*item, editor.view())) {
            return "Drag it, or its white points. Drag a yellow one to add a point";
        }
        if (item) {
            return is_drawn(*item) ? "Drag it to move it. Zoom in to reshape it"
                                   : "Drag it to move it";
        }
        if (editor.draft.history().undo_label() == "Add cup") {
            return play_key.empty() ? "Tap Play to try the hole. The Menu leads back here"
                                    : "Press P to play the hole, and " + play_key + " to come back";
        }
    }
    if (!editor.toolbox.is_first_preset() && editor.toolbox.tool == EditorTool::tee) {
        return click_or_tap(std::holds_alternative<TurnMark>(editor.toolbox.preset()->item)
                                ? "where the line of play bends"
                                : "where this set plays the hole from");
    }
    if (!editor.toolbox.is_first_preset() && editor.toolbox.tool == EditorTool::cup) {
        return click_or_tap("another place for the cup. Each round picks one");
    }
    const EditorToolInfo& tool = editor_tools[static_cast<std::size_t>(editor.toolbox.tool)];
    return for_pointer(tool.instruction, tool.finger_instruction);
}

}  // namespace

void add_editing_tools(Toolbars& toolbars, CourseEditor& editor, EditorFiles& files,
                       const std::string& play_key) {
    toolbars.add_dock(dock(editor));
    Card hole = hole_card(editor);
    hole.dials.push_back(climate_dial(editor));
    toolbars.add_card(std::move(hole), Align::left);
    const std::optional<ItemId>& id = editor.selection.id();
    if (const std::optional<CourseItem> item = editor.selection.item(editor.course()); item && id) {
        toolbars.add_card(selection_card(editor, *id, *item), Align::right);
    } else if (editor.toolbox.tool != EditorTool::select) {
        toolbars.add_card(tool_card(editor, files), Align::right);
    }
    toolbars.set_hint(files.is_opening() || editor.is_converting() ? "Laying the ground…"
                                                                   : hint(editor, play_key));
}

}  // namespace lipout
