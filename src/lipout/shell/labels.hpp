#pragma once

#include <lipout/core/units.hpp>
#include <lipout/view/canvas.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace lipout {

// Text over the scene, in the game's styles and the player's units. `scale` is
// `ui_scale(viewport)`.

[[nodiscard]] Rod frame_rod(const Box2& box, double width);

/// The translucent ground under any text that stands over the scene.
void draw_strip(Canvas& canvas, const Box2& box, double scale);

/// One line on a strip of its own size, centred on `centre`, and shortened to `most_width`.
void draw_caption(Canvas& canvas, Vec2 centre, std::string_view text, const TextStyle& style,
                  double most_width);

/// The same, but what does not fit goes on further lines, below.
void draw_wrapped_caption(Canvas& canvas, Vec2 centre, std::string_view text,
                          const TextStyle& style, double most_width);

/// As `shorten_text`, but the name before `separator` gives way before what is said of it.
[[nodiscard]] std::string shorten_name_first(std::string_view text, std::string_view separator,
                                             const TextStyle& style, double width);

/// A course's credit, wrapped to `most_width`, on a strip whose lower edge has its middle at
/// `foot`.
void draw_credit(Canvas& canvas, Vec2 foot, std::string_view credit, double most_width,
                 double scale);

/// Of that strip, which an empty credit does not have.
[[nodiscard]] double credit_height(std::string_view credit, double most_width, double scale);

/// A small label over a big number.
struct Tile {
    std::string label;
    std::string value;
    std::string unit;

    [[nodiscard]] std::string reading() const { return unit.empty() ? value : value + ' ' + unit; }
};

void draw_tile(Canvas& canvas, const Box2& box, const Tile& tile, double scale);

[[nodiscard]] TextStyle label_style(double scale, Align align = Align::left);
[[nodiscard]] TextStyle body_style(double scale, Align align = Align::left);
[[nodiscard]] TextStyle heading_style(double scale, double size, Align align = Align::left);

/// A name of the code as people write it, with spaces for underscores.
[[nodiscard]] std::string spaced(std::string_view name);

/// The same, with its first letter large.
[[nodiscard]] std::string capitalised(std::string_view name);

/// A file's name for people, without its folder or extension.
[[nodiscard]] std::string stem_of(const std::string& path);

/// A figure in the player's units, rounded as a golfer would say it.
struct Figure {
    std::string value;
    std::string unit;

    [[nodiscard]] std::string text() const { return value + ' ' + unit; }
};

/// In yards or metres; feet or tenths of a metre when it is short, unless it stands beside a
/// figure of `longest` metres that is not.
[[nodiscard]] Figure distance_figure(double metres, Units units, double longest = 0.0);

/// What is being played. While it is, all its distances are in one unit: yards, or feet for a putt.
enum class Yardstick : std::uint8_t { shot, putt };

[[nodiscard]] Figure distance_figure(double metres, Units units, Yardstick yardstick);
[[nodiscard]] Figure speed_figure(double metres_per_second, Units units);

/// In feet or metres.
[[nodiscard]] std::string altitude_text(double metres, Units units);

/// The unit that marks and charts count distance in.
struct MarkUnit {
    explicit MarkUnit(Units units)
        : size(units == Units::metric ? 1.0 : unit::yard),
          name(units == Units::metric ? "m" : "yd") {}

    double size;  ///< Metres.
    std::string_view name;
};

/// The words for keys and a mouse, or those for a finger if `LayoutScope::has_finger`.
[[nodiscard]] const char* for_pointer(const char* usual, const char* finger);

/// A hint that begins with whichever of the two the pointer does.
[[nodiscard]] std::string click_or_tap(std::string_view what);

}  // namespace lipout
