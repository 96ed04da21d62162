#include <lipout/shell/widget_looks.hpp>

#include <lipout/shell/labels.hpp>

#include <algorithm>

namespace lipout {
namespace {

constexpr double button_padding = 10.0;

TextStyle key_style(const Widget& widget, double size) {
    return {size, widget.lit ? theme::on_accent : theme::accent, Align::left, Weight::bold};
}

/// Keys with Ctrl are too long for a button, and are told in its detail.
std::string key_on(const Widget& button) {
    return button.shortcut.with_control ? "" : name_of(button.shortcut);
}

double key_width(const Widget& button, double scale) {
    const std::string key = key_on(button);
    return key.empty() ? 0.0 : text_width(key, key_style(button, 12.0 * scale)) + 6.0 * scale;
}

/// At the two ends of `box`, pointing outwards.
void draw_arrows(Canvas& canvas, const Box2& box, double reach, double scale, Color color) {
    for (const double side : {-1.0, 1.0}) {
        const Vec2 tip = box.centre() + Vec2{side * box.size().x / 2.0, 0.0};
        const Vec2 arm = Vec2{-side * reach, reach} * scale;
        canvas.stroke({{tip + arm, tip, tip + Vec2{arm.x, -arm.y}}, 2.0 * scale}, color);
    }
}

void draw_button(Canvas& canvas, const Widget& widget, bool pointed, double scale) {
    const Box2& box = widget.box;
    const double radius = 7.0 * scale;
    if (widget.lit || widget.look != Look::tool) {
        const Color ground = widget.look == Look::button ? theme::strip : theme::raised;
        canvas.fill_box(box, widget.lit ? theme::accent : ground, radius);
    }
    if (pointed) {
        canvas.fill_box(box, theme::raised, radius);
    }
    TextStyle style = label_style(scale, Align::centre);
    style.color = widget.lit ? theme::on_accent : faded(theme::text, widget.enabled ? 1.0 : 0.4);
    if (widget.look == Look::card_button) {
        canvas.text(box.centre(), widget.label, style);
    } else if (widget.look == Look::tool) {
        draw_icon(canvas, widget.icon, box.centre() - Vec2{0.0, 8.0 * scale}, 22.0 * scale,
                  style.color);
        canvas.text(box.centre() + Vec2{0.0, 17.0 * scale}, widget.label, style);
        style = key_style(widget, 11.0 * scale);
        style.align = Align::centre;
        canvas.text(box.low + 9.0 * scale, key_on(widget), style);
    } else {
        const Vec2 start{box.low.x + button_padding * scale, box.centre().y};
        style.align = Align::left;
        canvas.text(start, key_on(widget), key_style(widget, 12.0 * scale));
        canvas.text(start + Vec2{key_width(widget, scale), 0.0}, widget.label, style);
    }
}

void draw_row(Canvas& canvas, const Widget& item, double scale) {
    const Box2& row = item.box;
    const Box2 value = value_box(item, scale);
    if (item.lit) {
        canvas.fill_box(row, theme::accent, 8.0 * scale);
    }
    TextStyle style{.size = 17.0 * scale,
                    .color = item.lit ? theme::on_accent : theme::text,
                    .weight = item.lit ? Weight::bold : Weight::regular};
    const double taken = item.adjust ? value.size().x : text_width(item.value, style);
    canvas.text({row.low.x + 14.0 * scale, row.centre().y},
                shorten_text(item.label, style, row.size().x - taken - 32.0 * scale), style);
    style = {15.0 * scale, item.lit ? theme::on_accent : theme::muted,
             item.adjust ? Align::centre : Align::right, style.weight};
    if (item.swatch) {
        const Vec2 dot{value.centre().x - text_width(item.value, style) / 2.0 - 14.0 * scale,
                       row.centre().y};
        canvas.fill_disc(dot, 8.0 * scale, theme::on_accent);
        canvas.fill_disc(dot, 6.5 * scale, *item.swatch);
    }
    if (item.adjust) {
        canvas.text(value.centre(), shorten_text(item.value, style, taken - 30.0 * scale), style);
        draw_arrows(canvas, value, 5.0, scale, style.color);
    } else {
        canvas.text({value.high.x, row.centre().y}, item.value, style);
    }
}

void draw_field(Canvas& canvas, const Widget& field, double scale) {
    const Box2 edge{field.box.low, field.box.high - Vec2{0.0, 3.0 * scale}};
    const double rim = (field.lit ? 2.0 : 1.0) * scale;
    canvas.fill_box(edge, field.lit ? theme::accent : theme::muted, 8.0 * scale);
    canvas.fill_box({edge.low + rim, edge.high - rim}, theme::well, 8.0 * scale - rim);
    canvas.text({edge.low.x + 14.0 * scale, edge.centre().y}, field.label,
                {.size = 17.0 * scale, .color = theme::text});
}

void draw_dial(Canvas& canvas, const Widget& dial, Vec2 pointer, double scale) {
    const Box2 value = value_box(dial, scale);
    if (dial.adjust && value.contains(pointer)) {
        canvas.fill_box(value, theme::raised, 7.0 * scale);
    }
    canvas.text({dial.box.low.x, value.centre().y}, dial.label, label_style(scale));
    if (dial.swatch) {
        canvas.fill_box(box_around(value.centre(), Vec2{56.0, 15.0} * scale), *dial.swatch,
                        5.0 * scale);
    } else {
        const TextStyle style{13.0 * scale, theme::text, Align::centre};
        canvas.text(value.centre(), shorten_text(dial.value, style, value.size().x - 28.0 * scale),
                    style);
    }
    if (dial.adjust) {
        draw_arrows(canvas, {value.low + 6.0 * scale, value.high - 6.0 * scale}, 4.5, scale,
                    theme::accent);
    }
}

void draw_slider(Canvas& canvas, const Widget& slider, double scale) {
    const Box2 track = value_box(slider, scale);
    const auto place = [&](double steps) {
        return mix(track.low, track.high, std::clamp(steps / slider.track.steps, 0.0, 1.0));
    };
    if (slider.lit) {
        canvas.fill_box(slider.box, theme::raised, 7.0 * scale);
    }
    const Vec2 lift{0.0, -17.0 * scale};
    canvas.text(track.low + lift, slider.label, label_style(scale));
    canvas.text(track.high + lift, slider.value, heading_style(scale, 14.0, Align::right));
    canvas.stroke({{track.low, track.high}, 4.0 * scale}, faded(theme::text, 0.2));
    canvas.stroke({{place(slider.track.zero), place(slider.track.knob)}, 4.0 * scale},
                  theme::accent);
    canvas.fill_disc(place(slider.track.knob), 6.5 * scale,
                     slider.lit ? theme::accent : theme::text);
}

}  // namespace

std::string name_of(const Shortcut& shortcut) {
    return shortcut.key == Key::none || LayoutScope::has_finger()
               ? ""
               : (shortcut.with_control ? "Ctrl+" : "") + name_of(shortcut.key);
}

double button_width(const Widget& widget, double scale) {
    return key_width(widget, scale) + text_width(widget.label, label_style(scale)) +
           2.0 * button_padding * scale;
}

Box2 value_box(const Widget& widget, double scale) {
    const Box2& box = widget.box;
    if (widget.look == Look::slider) {
        return box_at(box.low + Vec2{12.0, 31.0} * scale, {box.size().x - 24.0 * scale, 0.0});
    }
    const bool is_row = widget.look == Look::row;
    const bool is_narrow = LayoutScope::is_compact() && box.size().x < 400.0 * scale;
    const double right = box.high.x - (is_row ? 14.0 : 0.0) * scale;
    return {{right - (is_row ? (is_narrow ? 160.0 : 190.0) : 122.0) * scale, box.low.y},
            {right, box.high.y}};
}

void draw_widget(Canvas& canvas, const Widget& widget, Vec2 pointer, double scale) {
    const Box2& box = widget.box;
    const bool pointed = widget.enabled && box.contains(pointer);
    if (widget.look == Look::row) {
        draw_row(canvas, widget, scale);
    } else if (widget.look == Look::field) {
        draw_field(canvas, widget, scale);
    } else if (widget.look == Look::dial) {
        draw_dial(canvas, widget, pointer, scale);
    } else if (widget.look == Look::slider) {
        draw_slider(canvas, widget, scale);
    } else if (widget.look == Look::backing) {
        const TextStyle heading = heading_style(scale, 16.0);
        draw_strip(canvas, box, scale);
        canvas.text(box.low + Vec2{12.0, 20.0} * scale,
                    shorten_text(widget.label, heading, box.size().x - 24.0 * scale), heading);
    } else if (widget.look == Look::warning) {
        const TextStyle style{.size = 13.0 * scale,
                              .color = pointed ? theme::text : theme::problem};
        Vec2 pen = box.low + Vec2{0.0, 0.6 * warning_line * scale};
        for (const std::string& line : wrap_text(widget.label, style, box.size().x)) {
            canvas.text(pen, line, style);
            pen.y += warning_line * scale;
        }
    } else if (widget.look != Look::unseen) {
        draw_button(canvas, widget, pointed, scale);
    }
}

}  // namespace lipout
