#pragma once

#include <lipout/shell/widgets.hpp>

#include <string>

namespace lipout {

// The shape and the picture of each `Look`. `scale` is `ui_scale(viewport)`.

inline constexpr double button_height = 30.0;  ///< In units of layout, as is the next.
inline constexpr double warning_line = 17.0;

[[nodiscard]] std::string name_of(const Shortcut& shortcut);
[[nodiscard]] double button_width(const Widget& widget, double scale);

/// The part that holds the value: between a dial's or a row's arrows, or along a slider's track.
[[nodiscard]] Box2 value_box(const Widget& widget, double scale);

void draw_widget(Canvas& canvas, const Widget& widget, Vec2 pointer, double scale);

}  // namespace lipout
