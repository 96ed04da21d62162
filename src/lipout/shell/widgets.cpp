#include <lipout/shell/widgets.hpp>

#include <lipout/shell/request.hpp>
#include <lipout/shell/widget_looks.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {
namespace {

bool is_struck(const Shortcut& shortcut, const Input& input) {
    return shortcut.key != Key::none && input.held(Key::control) == shortcut.with_control &&
           (shortcut.repeats ? input.repeated(shortcut.key) : input.pressed(shortcut.key));
}

Requests use_widget(const Widget& widget, int step, bool chosen) {
    const bool chooses = chosen && widget.choose;
    if (!widget.enabled || !(chooses || widget.adjust)) {
        return {};
    }
    const Requests click =
        widget.look == Look::slider ? Requests{} : Requests{PlaySound{Sound::click}};
    return click + (chooses ? widget.choose() : widget.adjust(step));
}

int steps_between(const Input& input, std::array<Key, 2> less, std::array<Key, 2> more) {
    return (input.repeated(more[0]) || input.repeated(more[1])) -
           (input.repeated(less[0]) || input.repeated(less[1]));
}

}  // namespace

Widget button(std::string label, Shortcut shortcut, std::string detail,
              std::function<Requests()> choose, bool lit, bool enabled) {
    return {.label = std::move(label),
            .choose = std::move(choose),
            .detail = std::move(detail),
            .shortcut = shortcut,
            .lit = lit,
            .enabled = enabled};
}

Widget dial(std::string label, std::string value, std::function<Requests(int)> adjust,
            std::string detail) {
    return {std::move(label), nullptr, std::move(value), std::move(adjust), std::move(detail)};
}

Widget flag_dial(std::string label, bool& flag, const char* off, const char* on) {
    return dial(std::move(label), flag ? on : off, quietly([&flag](int) { flag = !flag; }));
}

void Widgets::add(Widget widget, Look look, const Box2& box) {
    widget.look = look;
    widget.box = box;
    widgets_.insert(look == Look::backing ? widgets_.begin() : widgets_.end(), std::move(widget));
}

void Widgets::add_row(std::vector<Widget> buttons, Vec2 anchor, Align align) {
    const double gap = 5.0 * scale_;
    double width = -gap;
    for (const Widget& one : buttons) {
        width += button_width(one, scale_) + gap;
    }
    anchor.x -= align == Align::left ? 0.0 : align == Align::centre ? width / 2.0 : width;
    for (Widget& one : buttons) {
        const Box2 box = box_at(anchor, {button_width(one, scale_), button_height * scale_});
        add(std::move(one), Look::button, box);
        anchor.x = box.high.x + gap;
    }
}

const Widget* Widgets::at(Vec2 point) const {
    const auto top =
        std::find_if(widgets_.rbegin(), widgets_.rend(),
                     [point](const Widget& widget) { return widget.box.contains(point); });
    return top == widgets_.rend() ? nullptr : &*top;
}

std::optional<Action> Widgets::action_asked(const Input& input) const {
    const Widget* clicked = input.pointer.left.pressed ? at(input.pointer.position) : nullptr;
    return clicked != nullptr ? clicked->action : input.action();
}

std::optional<Requests> Widgets::respond(const Input& input) const {
    for (const Widget& widget : widgets_) {
        if (widget.choose && is_struck(widget.shortcut, input)) {
            return use_widget(widget, 1, true);
        }
    }
    const Pointer& pointer = input.pointer;
    const Widget* under = at(pointer.position);
    if (under == nullptr || !(under->choose || under->adjust)) {
        return std::nullopt;
    }
    if (pointer.wheel != 0.0 && (under->look == Look::dial || under->look == Look::slider)) {
        return pointer.notches == 0 ? Requests{} : under->adjust(pointer.notches > 0 ? 1 : -1);
    }
    const Box2 value = value_box(*under, scale_);
    const double along = (pointer.position.x - value.low.x) / scale_;
    if (!pointer.left.pressed || under->look == Look::field ||
        (under->look == Look::dial && along < 0.0)) {
        return std::nullopt;
    }
    const bool on_left_arrow = along > -30.0 && along < 42.0;
    const bool on_arrow = on_left_arrow || along > value.size().x / scale_ - 42.0;
    return use_widget(*under, on_left_arrow ? -1 : 1, !(on_arrow && under->adjust));
}

Requests Widgets::respond(const Input& input, Focus& focus) const {
    const Pointer& pointer = input.pointer;
    const Widget* under = focus.dragging ? nullptr : at(pointer.position);
    const bool slides = widgets_.front().look == Look::slider;
    if (under != nullptr &&
        (pointer.left.pressed || (slides ? pointer.wheel != 0.0 : pointer.motion != Vec2{}))) {
        focus.selected = focus.first_shown + static_cast<int>(under - widgets_.data());
    }
    const Widget& selected = widgets_[focus.selected - focus.first_shown];
    focus.dragging = slides && pointer.left.down && !input.cancelled &&
                     (focus.dragging || (under != nullptr && pointer.left.pressed));
    if (focus.dragging) {
        const Box2 track = value_box(selected, scale_);
        const double steps =
            selected.track.steps * (pointer.position.x - track.low.x) / track.size().x;
        return selected.adjust(
            static_cast<int>(std::round(steps) - std::round(selected.track.knob)));
    }
    if (std::optional<Requests> response = respond(input)) {
        return std::move(*response);
    }
    const int step = steps_right(input);
    return step != 0 || (confirms(input) && !slides)
               ? use_widget(selected, step == 0 ? 1 : step, step == 0)
               : Requests{};
}

void Widgets::draw(Canvas& canvas, Vec2 pointer) const {
    for (const Widget& widget : widgets_) {
        draw_widget(canvas, widget, pointer, scale_);
    }
}

void draw_on_panel(Canvas& canvas, Widgets buttons, double scale) {
    for (const Widget& one : buttons.all()) {
        canvas.fill_box(one.box, rgb(0xffffff, 0.6), 7.0 * scale);
    }
    buttons.draw(canvas, Vec2{-1.0});
}

bool confirms(const Input& input) {
    return input.pressed(Key::enter) || input.pressed(Key::space) || input.pressed(Key::pad_a);
}

bool goes_back(const Input& input) {
    return input.pressed(Key::escape) || input.pressed(Key::pad_b) || input.pressed(Key::pad_start);
}

int steps_down(const Input& input) {
    return steps_between(input, {Key::up, Key::pad_up}, {Key::down, Key::pad_down});
}

int steps_right(const Input& input) {
    return steps_between(input, {Key::left, Key::pad_left}, {Key::right, Key::pad_right});
}

bool edit_text(std::string& line, const Input& input, bool selected, std::size_t most_bytes) {
    const std::string before = line;
    if (selected && !input.typed.empty()) {
        line.clear();
    }
    if (line.size() + input.typed.size() <= most_bytes) {
        line += input.typed;
    }
    for (bool erasing = input.repeated(Key::backspace); erasing && !line.empty(); line.pop_back()) {
        erasing = (line.back() & 0xc0) == 0x80;  // A continuation byte of UTF-8.
    }
    return line != before;
}

}  // namespace lipout
