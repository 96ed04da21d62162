#include <lipout/game/workbench/controls.hpp>

#include <lipout/view/text.hpp>

#include <algorithm>

namespace lipout {
namespace {

// In units of layout.
constexpr double bench_margin = 10.0;
constexpr double bench_gap = 6.0;
constexpr Vec2 dock_cell{66.0, 56.0};
constexpr double bench_card_width = 212.0;
constexpr double bench_card_padding = 12.0;
constexpr double card_head = 36.0;
constexpr double card_row = 27.0;
constexpr double dial_arrows_width = 122.0;
constexpr double warning_line = 17.0;

std::string shortcut_name(const Shortcut& shortcut) {
    if (shortcut.key == Key::none) {
        return "";
    }
    return (shortcut.with_control ? "Ctrl+" : "") + name_of(shortcut.key);
}

bool is_struck(const Shortcut& shortcut, const Input& input) {
    return shortcut.key != Key::none && input.held(Key::control) == shortcut.with_control &&
           (shortcut.repeats ? input.repeated(shortcut.key) : input.pressed(shortcut.key));
}

/// Keys with Ctrl are too long for a button, and are told in the hint.
Button button_for(const Control& control, const Box2& box = {}) {
    return {.label = control.label,
            .key = control.shortcut.with_control ? "" : shortcut_name(control.shortcut),
            .lit = control.lit,
            .box = box};
}

Requests with_click(Requests requests) {
    requests.insert(requests.begin(), PlaySound{Sound::click});
    return requests;
}

}  // namespace

Controls::Controls(Vec2 viewport)
    : viewport_(viewport),
      scale_(ui_scale(viewport)),
      next_tops_{bench_margin * scale_, bench_margin * scale_} {}

void Controls::add_dock(std::vector<Control> tools) {
    const Vec2 cell = dock_cell * scale_;
    const double rim = 4.0 * scale_;
    const Vec2 size{cell.x * static_cast<double>(tools.size()), cell.y};
    Vec2 corner{(viewport_.x - size.x) / 2.0, viewport_.y - size.y - bench_margin * scale_};
    backings_.push_back({box_at(corner - rim, size + 2.0 * rim)});
    for (Control& tool : tools) {
        controls_.push_back({std::move(tool), Look::tool, box_at(corner, cell)});
        corner.x += cell.x;
    }
}

void Controls::add_row(std::vector<Control> controls, Align side) {
    std::vector<Button> buttons(controls.size());
    std::ranges::transform(controls, buttons.begin(), [](auto& one) { return button_for(one); });
    const double margin = bench_margin * scale_;
    lay_out_row(buttons, {side == Align::left ? margin : viewport_.x - margin, next_top(side)},
                side, scale_);
    for (std::size_t i = 0; i < controls.size(); ++i) {
        controls_.push_back({std::move(controls[i]), Look::button, buttons[i].box});
        next_top(side) = buttons[i].box.high.y + bench_gap * scale_;
    }
}

void Controls::add_card(Card card, Align side) {
    const double left =
        side == Align::left ? bench_margin : viewport_.x / scale_ - bench_margin - bench_card_width;
    const Vec2 corner{left * scale_, next_top(side)};
    const double inner = (bench_card_width - 2.0 * bench_card_padding) * scale_;
    const double row_height = card_row * scale_;
    Vec2 pen = corner + Vec2{bench_card_padding, card_head} * scale_;
    for (Dial& dial : card.dials) {
        const Box2 row = box_at(pen, {inner, row_height});
        dials_.push_back(
            {std::move(dial), row, {{row.high.x - dial_arrows_width * scale_, pen.y}, row.high}});
        pen.y += row_height;
    }
    const double gap = bench_gap * scale_;
    for (std::size_t i = 0; i < card.buttons.size(); ++i) {
        const double pitch = (inner + gap) / static_cast<double>(card.buttons.size());
        const Vec2 start = pen + Vec2{pitch * static_cast<double>(i), gap};
        controls_.push_back({std::move(card.buttons[i]), Look::card_button,
                             box_at(start, {pitch - gap, row_height})});
    }
    pen.y += card.buttons.empty() ? 0.0 : row_height + 1.5 * gap;
    for (Control& warning : card.warnings) {
        const std::size_t lines = wrap_text(warning.label, label_style(scale_), inner).size();
        const double height = static_cast<double>(lines) * warning_line * scale_ + gap;
        controls_.push_back({std::move(warning), Look::warning, box_at(pen, {inner, height})});
        pen.y += height;
    }
    backings_.push_back(
        {{corner, {corner.x + bench_card_width * scale_, pen.y + gap}}, std::move(card.title)});
    next_top(side) = pen.y + 2.0 * gap;
}

bool Controls::covers(Vec2 point) const {
    const auto holds = [&](const auto& thing) { return thing.box.contains(point); };
    return std::ranges::any_of(backings_, holds) || std::ranges::any_of(controls_, holds);
}

std::optional<Requests> Controls::respond(const Input& input) const {
    const Pointer& pointer = input.pointer;
    for (const PlacedControl& placed : controls_) {
        const bool hit = pointer.left.pressed && placed.box.contains(pointer.position);
        if (hit || is_struck(placed.control.shortcut, input)) {
            return placed.control.enabled ? with_click(placed.control.run()) : Requests{};
        }
    }
    for (const PlacedDial& placed : dials_) {
        if (pointer.wheel != 0.0 && placed.row.contains(pointer.position)) {
            return pointer.notches == 0 ? Requests{}
                                        : placed.dial.adjust(pointer.notches > 0 ? 1 : -1);
        }
        if (pointer.left.pressed && placed.arrows.contains(pointer.position)) {
            const double share =
                (pointer.position.x - placed.arrows.low.x) / placed.arrows.size().x;
            return with_click(placed.dial.adjust(share < 0.35 ? -1 : 1));
        }
    }
    return std::nullopt;
}

void Controls::draw_control(Canvas& canvas, const PlacedControl& placed, Vec2 pointer) const {
    const Control& control = placed.control;
    const Box2& box = placed.box;
    const bool pointed = control.enabled && box.contains(pointer);
    const double radius = 7.0 * scale_;
    if (placed.look == Look::button) {
        const Button button = button_for(control, box);
        draw_buttons(canvas, {&button, 1}, pointed ? pointer : Vec2{-1.0}, scale_);
        if (!control.enabled) {
            canvas.fill_box(box, faded(theme::panel, 0.6), radius);
        }
        return;
    }
    TextStyle style = label_style(scale_, Align::centre);
    style.color = control.lit ? theme::on_accent : faded(theme::text, control.enabled ? 1.0 : 0.4);
    if (control.lit || placed.look == Look::card_button) {
        canvas.fill_box(box, control.lit ? theme::accent : theme::raised, radius);
    }
    if (pointed && placed.look != Look::warning) {
        canvas.fill_box(box, theme::raised, radius);
    }
    if (placed.look == Look::card_button) {
        canvas.text(box.centre(), control.label, style);
    } else if (placed.look == Look::tool) {
        draw_icon(canvas, control.icon, box.centre() - Vec2{0.0, 8.0 * scale_}, 22.0 * scale_,
                  style.color);
        canvas.text(box.centre() + Vec2{0.0, 17.0 * scale_}, control.label, style);
        canvas.text(box.low + 9.0 * scale_, shortcut_name(control.shortcut),
                    {.size = 11.0 * scale_,
                     .color = control.lit ? theme::on_accent : theme::accent,
                     .align = Align::centre,
                     .weight = Weight::bold});
    } else {
        style = {.size = style.size, .color = pointed ? theme::text : theme::problem};
        Vec2 pen = box.low + Vec2{0.0, 0.6 * warning_line * scale_};
        for (const std::string& line : wrap_text(control.label, style, box.size().x)) {
            canvas.text(pen, line, style);
            pen.y += warning_line * scale_;
        }
    }
}

void Controls::draw_dial(Canvas& canvas, const PlacedDial& placed, Vec2 pointer) const {
    const Vec2 middle = placed.arrows.centre();
    const double width = placed.arrows.size().x;
    if (placed.arrows.contains(pointer)) {
        canvas.fill_box(placed.arrows, theme::raised, 7.0 * scale_);
    }
    canvas.text({placed.row.low.x, middle.y}, placed.dial.label, label_style(scale_));
    if (placed.dial.swatch) {
        canvas.fill_box(box_around(middle, Vec2{56.0, 15.0} * scale_), *placed.dial.swatch,
                        5.0 * scale_);
    } else {
        TextStyle style = label_style(scale_, Align::centre);
        style.color = theme::text;
        canvas.text(middle, shorten_text(placed.dial.value, style, width - 28.0 * scale_), style);
    }
    for (const double side : {-1.0, 1.0}) {
        const Vec2 tip = middle + Vec2{side * (width / 2.0 - 6.0 * scale_), 0.0};
        const Vec2 arm = Vec2{-side * 4.5, 4.5} * scale_;
        canvas.stroke({{tip + arm, tip, tip + Vec2{arm.x, -arm.y}}, 2.0 * scale_}, theme::accent);
    }
}

void Controls::draw(Canvas& canvas, Vec2 pointer) const {
    for (const Backing& backing : backings_) {
        draw_strip(canvas, backing.box, scale_);
        const TextStyle heading = heading_style(scale_, 16.0);
        canvas.text(backing.box.low + Vec2{bench_card_padding, 20.0} * scale_,
                    shorten_text(backing.title, heading,
                                 (bench_card_width - 2 * bench_card_padding) * scale_),
                    heading);
    }
    std::string hint = hint_;
    for (const PlacedControl& placed : controls_) {
        draw_control(canvas, placed, pointer);
        if (placed.box.contains(pointer) && !placed.control.hint.empty()) {
            const std::string key = shortcut_name(placed.control.shortcut);
            hint = placed.control.hint + (key.empty() ? "" : " (" + key + ")");
        }
    }
    for (const PlacedDial& placed : dials_) {
        draw_dial(canvas, placed, pointer);
    }
    if (!hint.empty()) {
        const double rise = (bench_margin + dock_cell.y + 25.0) * scale_;
        draw_caption(canvas, {viewport_.x / 2.0, viewport_.y - rise}, hint, body_style(scale_),
                     viewport_.x - 2.0 * bench_margin * scale_);
    }
}

Dial flag_dial(std::string label, bool& flag, const char* off, const char* on) {
    return {std::move(label), flag ? on : off, quietly([&flag](int) { flag = !flag; })};
}

}  // namespace lipout
