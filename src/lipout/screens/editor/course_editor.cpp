#include <lipout/screens/editor/course_editor.hpp>

#include <lipout/course/edits/edits.hpp>
#include <lipout/screens/editor/item_dials.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>

#include <algorithm>
#include <variant>

namespace lipout {
namespace {

bool is_baked_from(const BakedHole& baked, const Hole& hole) {
    return baked.number == hole.number && hole.tee &&
           distance(plan(baked.tee), hole.tee->position) < 0.01;
}

}  // namespace

CourseEditor::CourseEditor(const LoadedCourse& loaded) : draft(loaded), toolbox(course().kind) {
    restart(loaded);
}

void CourseEditor::restart(const LoadedCourse& loaded) {
    draft.restart(loaded);
    gripped_ = nullptr;
    converting_.cancel();
    toolbox = Toolbox(course().kind);
    snaps = course().kind == CourseKind::minigolf;

    const Vec2 middle = plan(loaded.baked->bounds.centre());
    const Vec2 half = snaps ? Vec2{2.0, 1.2} : Vec2{170.0, 80.0};
    show({middle - half, middle + half});
    go_to_hole(0);
    camera.glide(*loaded.baked, 1.0);
    take_up(snaps && item_ids(course()).empty() ? EditorTool::wall : EditorTool::select);
}

PlanView CourseEditor::view() const {
    return {*draft.loaded()->baked, camera.camera(), viewport};
}

Requests CourseEditor::respond(const Input& input, const Widgets& toolbars, bool is_busy) {
    aim(input.pointer, toolbars);
    if (input.held(Key::shift) && input.held(Key::control) && input.repeated(letter('Z'))) {
        step_history(true);
        return {};
    }
    if (is_busy) {
        abandon();
        return {};
    }
    if ((input.cancelled || input.pressed(Key::escape)) && abandon()) {
        return {};
    }
    if (input.pressed(Key::escape) && (selection.id() || toolbox.tool != EditorTool::select)) {
        take_up(EditorTool::select);
        return {};
    }
    const bool is_dragging = input.pointer.left.down && !input.pointer.left.pressed;
    if (!is_dragging && !input.pointer.left.released) {
        if (std::optional<Requests> response = toolbars.respond(input)) {
            return std::move(*response);
        }
        use_keys(input);
    }
    camera.steer(input, *draft.loaded()->baked, cursor.floor, selection.drags_the_view());
    return use_tool(input);
}

void CourseEditor::aim(const Pointer& pointer, const Widgets& toolbars) {
    if (!gripped_ || !draft.history().is_previewing()) {
        gripped_ = draft.loaded()->baked;
    }
    cursor = PlanView{*gripped_, camera.camera(), viewport}.cursor_at(pointer.position);
    cursor.grid = snaps ? grid_spacing() : 0.0;
    cursor.is_free = Box2{{0.0, 0.0}, viewport}.contains(pointer.position) &&
                     toolbars.at(pointer.position) == nullptr;
}

double CourseEditor::grid_spacing() const {
    const bool is_mini = course().kind == CourseKind::minigolf;
    if (units == Units::metric) {
        return is_mini ? 0.25 : 5.0;
    }
    return is_mini ? unit::foot : 5.0 * unit::yard;
}

std::optional<double> CourseEditor::hole_length() const {
    const Hole& present = course().holes[hole];
    return present.has_both_ends() ? std::optional(polyline_length(plan_of_play(present)))
                                   : std::nullopt;
}

PenPlace CourseEditor::pen_place() const {
    return {plan(cursor.floor), cursor.snapped(), cursor.reach, cursor.is_free};
}

bool CourseEditor::abandon() {
    const bool is_previewing = draft.history().is_previewing();
    const bool was_busy = is_previewing || !pen.points().empty() || !ruler.is_empty();
    if (is_previewing) {
        draft.history().revert();
    }
    selection.abandon();
    pen.cancel();
    ruler.clear();
    sculpting_.reset();
    return was_busy;
}

/// The keys that have no button.
void CourseEditor::use_keys(const Input& input) {
    if (input.held(Key::control) || input.pressed(Action::editor)) {
        return;
    }
    if (input.repeated(letter('R'))) {
        turn(input.held(Key::shift) ? -turning_step : turning_step);
    } else if (input.pressed(Key::backspace)) {
        selection.erase(draft.history());
    } else if (input.pressed(Key::tab) && toolbox.preset_count() > 1) {
        toolbox.next_preset(input.held(Key::shift) ? -1 : 1);
    } else if (input.pressed(letter('F'))) {
        go_to_hole(hole);
    }
}

Requests CourseEditor::use_tool(const Input& input) {
    const bool pressed = input.pointer.left.pressed && cursor.is_free;
    const bool keep_tool = input.held(Key::shift);
    const Preset* preset = toolbox.preset();
    if (toolbox.needs_ground() && course().terrain) {
        return pressed ? Requests{open_menu([this] { return conversion_page(); })} : Requests{};
    }
    if (toolbox.tool == EditorTool::ground) {
        sculpt(input.pointer.left);
    } else if (toolbox.tool == EditorTool::ruler) {
        ruler.update(input, cursor, course());
    } else if (preset == nullptr) {
        selection.update(input.pointer, cursor, view(), draft.history());
        if (const std::optional<ItemId>& id = selection.id(); id && id->is_mark()) {
            hole = id->hole;
        }
    } else if (!is_drawn(preset->item)) {
        if (pressed) {
            CourseItem item = with_lines(preset->item, {{{cursor.snapped()}}});
            if (auto* tee = std::get_if<TeeMark>(&item); tee != nullptr && !tee->set.empty()) {
                tee->set = set_to_place(course(), tee->set);
            }
            add(item, keep_tool);
        }
    } else if (std::optional<DrawnLine> line = pen.update(input, pen_place())) {
        add_drawn(preset->item, std::move(*line), keep_tool);
    }
    return {};
}

void CourseEditor::sculpt(const PointerButton& button) {
    const Vec2 point = to_millimetres(plan(cursor.floor));
    if (button.pressed && cursor.is_free) {
        sculpting_ = {course()};
    }
    if (!sculpting_) {
        return;
    }
    std::vector<Vec2>& points = sculpting_->points;
    if (points.empty() || distance(points.back(), point) > 0.3 * toolbox.brush.radius) {
        points.push_back(point);
        draft.history().preview(sculpted(sculpting_->before, toolbox.brush, points, *gripped_));
    }
    if (!button.down) {
        draft.history().commit("Shape the ground");
        sculpting_.reset();
    }
}

void CourseEditor::add_drawn(CourseItem item, DrawnLine line, bool keep_tool) {
    if (is_area(item) && signed_area(line.points) == 0.0) {
        fail(capitalised(noun_for(item)), "an area needs three points that are not in line");
    }
    if (auto* wall = std::get_if<Wall>(&item)) {
        wall->smooth = wall->smooth || (line.freehand && line.points.size() > 2);
    }
    for (Vec2& point : line.points) {
        point = to_millimetres(point);
    }
    const bool closed = line.closed && !std::holds_alternative<Track>(item);
    add(with_lines(std::move(item), {{std::move(line.points), closed}}), keep_tool);
}

void CourseEditor::add(const CourseItem& item, bool keep_tool) {
    const bool moves_the_cup = toolbox.tool == EditorTool::cup && toolbox.is_first_preset() &&
                               !course().holes[hole].pins.empty();
    const ItemId cup{item.index(), 0, hole};
    Addition added = moves_the_cup ? Addition{with_item(course(), cup, item), cup}
                                   : with_furnished(course(), item, hole);
    edit((moves_the_cup ? "Move " : "Add ") + noun_for(item), std::move(added.course));
    if (std::holds_alternative<TeeMark>(item) && course().holes[hole].pins.empty()) {
        take_up(EditorTool::cup);
    } else if (!keep_tool && toolbox.tool != EditorTool::tree) {
        take_up(EditorTool::select);
        selection.pick(added.id.is_mark() ? std::nullopt : std::optional(added.id));
    }
}

void CourseEditor::edit(std::string label, Course course) {
    draft.history().preview(std::move(course));
    draft.history().commit(std::move(label));
}

void CourseEditor::turn(double angle) {
    const std::optional<ItemId>& id = selection.id();
    if (Preset* preset = toolbox.preset()) {
        preset->item = turned_by(preset->item, angle);
    } else if (const std::optional<CourseItem> item = selection.item(course()); item && id) {
        edit("Turn " + noun_for(*item), with_item(course(), *id, turned_by(*item, angle)));
    }
}

void CourseEditor::duplicate() {
    if (const std::optional<CourseItem> item = selection.item(course())) {
        const Vec2 step{grid_spacing() * 2.0};
        Addition added = with_furnished(course(), moved_by(*item, step), hole);
        edit("Copy " + noun_for(*item), std::move(added.course));
        selection.pick(added.id);
    }
}

void CourseEditor::step_history(bool forwards) {
    if (abandon()) {
        return;
    }
    const std::size_t items_before = item_ids(course()).size();
    if (forwards) {
        draft.history().redo();
    } else {
        draft.history().undo();
    }
    selection.pick(item_ids(course()).size() == items_before ? selection.id() : std::nullopt);
}

void CourseEditor::take_up(EditorTool tool) {
    abandon();
    selection.pick(std::nullopt);
    toolbox.tool = tool;
}

void CourseEditor::go_to_hole(std::size_t index) {
    hole = index;
    selection.pick(std::nullopt);
    const std::vector<Vec2> line = plan_of_play(course().holes[hole]);
    if (!line.empty()) {
        show(bounds_of(line));
    }
}

void CourseEditor::show(Box2 box) {
    const double margin = course().kind == CourseKind::minigolf ? 1.2 : 40.0;
    const Vec3 ground = draft.loaded()->baked->bounds.size();
    const Vec2 rim{std::min(margin, 0.2 * length(ground))};
    camera.show(*draft.loaded()->baked, {box.low - rim, box.high + rim}, viewport);
}

std::optional<int> CourseEditor::baked_hole() const {
    const std::vector<BakedHole>& holes = draft.loaded()->baked->holes;
    const auto found = std::ranges::find_if(
        holes, [&](const BakedHole& baked) { return is_baked_from(baked, course().holes[hole]); });
    return found == holes.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - holes.begin()));
}

void CourseEditor::go_to_baked_hole(const BakedHole& baked) {
    for (std::size_t i = 0; i < course().holes.size(); ++i) {
        if (is_baked_from(baked, course().holes[i])) {
            go_to_hole(i);
        }
    }
    camera.glide(*draft.loaded()->baked, 1.0);
}

void CourseEditor::drop_preset() {
    const Vec2 point =
        cursor.is_free ? cursor.snapped() : cursor.snap(plan(camera.camera().target));
    add(with_lines(toolbox.preset()->item, {{{point}}}), false);
}

MenuPage CourseEditor::conversion_page() {
    const auto convert = [this] {
        return Requests{compute(
            converting_, [course = course()] { return with_editable_ground(course); },
            quietly([this](Course shapeable) {
                edit("Make the ground shapeable", std::move(shapeable));
            }))};
    };
    return {
        .title = "Make this ground shapeable?",
        .text =
            "Areas, paths and the brush need ground that is made of heights. Overhangs, "
            "lower floors and the file's colours are lost, until you undo this.",
        .items = {closing_item("Make it shapeable", convert), closing_item("Keep it as it is")}};
}

}  // namespace lipout
