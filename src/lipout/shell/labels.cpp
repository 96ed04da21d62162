#include <lipout/shell/labels.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/theme.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace lipout {
namespace {

constexpr double credit_line_height = 13.0;
constexpr Vec2 credit_padding{8.0, 3.0};

TextStyle credit_style(double scale) {
    return {10.5 * scale, theme::muted, Align::centre};
}

std::vector<std::string> credit_lines(std::string_view credit, double most_width, double scale) {
    constexpr std::size_t most_lines = 8;  // So that no file can fill the window with it.
    std::vector<std::string> lines =
        wrap_text(credit, credit_style(scale), most_width - 2.0 * credit_padding.x * scale);
    lines.resize(std::min(lines.size(), most_lines));
    return lines;
}

}  // namespace

TextStyle label_style(double scale, Align align) {
    return {.size = 13.0 * scale, .color = theme::muted, .align = align};
}

TextStyle body_style(double scale, Align align) {
    return {.size = 15.0 * scale, .color = theme::text, .align = align};
}

TextStyle heading_style(double scale, double size, Align align) {
    return {.size = size * scale, .color = theme::text, .align = align, .weight = Weight::bold};
}

Rod frame_rod(const Box2& box, double width) {
    return {.points = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}},
            .width = width,
            .closed = true};
}

void draw_strip(Canvas& canvas, const Box2& box, double scale) {
    canvas.fill_box(box, theme::strip, 9.0 * scale);
}

void draw_caption(Canvas& canvas, Vec2 centre, std::string_view text, const TextStyle& style,
                  double most_width) {
    TextStyle centred = style;
    centred.align = Align::centre;
    const std::string shown = shorten_text(text, centred, most_width - 1.6 * style.size);
    const Vec2 size{text_width(shown, centred) + 1.6 * style.size, 2.0 * style.size};
    canvas.fill_box(box_around(centre, size), theme::strip, 0.5 * style.size);
    canvas.text(centre, shown, centred);
}

void draw_wrapped_caption(Canvas& canvas, Vec2 centre, std::string_view text,
                          const TextStyle& style, double most_width) {
    TextStyle centred = style;
    centred.align = Align::centre;
    const std::vector<std::string> lines = wrap_text(text, centred, most_width - 1.6 * style.size);
    const double pitch = 1.3 * style.size;
    const double below = pitch * (static_cast<double>(lines.size()) - 1.0);
    Vec2 size{0.0, 2.0 * style.size + below};
    for (const std::string& line : lines) {
        size.x = std::max(size.x, text_width(line, centred) + 1.6 * style.size);
    }
    canvas.fill_box(box_around(centre + Vec2{0.0, below / 2.0}, size), theme::strip,
                    0.5 * style.size);
    for (const std::string& line : lines) {
        canvas.text(centre, line, centred);
        centre.y += pitch;
    }
}

std::string shorten_name_first(std::string_view text, std::string_view separator,
                               const TextStyle& style, double width) {
    const std::size_t end = std::min(text.find(separator), text.size());
    const std::string_view rest = text.substr(end);
    const double room = std::max(width - text_width(rest, style) - 1.0, 0.3 * width);
    return shorten_text(shorten_text(text.substr(0, end), style, room).append(rest), style, width);
}

double credit_height(std::string_view credit, double most_width, double scale) {
    if (credit.empty()) {
        return 0.0;
    }
    const auto lines = static_cast<double>(credit_lines(credit, most_width, scale).size());
    return (lines * credit_line_height + 2.0 * credit_padding.y) * scale;
}

void draw_credit(Canvas& canvas, Vec2 foot, std::string_view credit, double most_width,
                 double scale) {
    if (credit.empty()) {
        return;
    }
    const TextStyle style = credit_style(scale);
    const std::vector<std::string> lines = credit_lines(credit, most_width, scale);
    Vec2 size{0.0, credit_height(credit, most_width, scale)};
    for (const std::string& line : lines) {
        size.x = std::max(size.x, text_width(line, style) + 2.0 * credit_padding.x * scale);
    }
    Vec2 pen = foot - Vec2{0.0, size.y};
    canvas.fill_box(box_at(pen - Vec2{size.x / 2.0, 0.0}, size), theme::strip, 5.5 * scale);
    pen.y += (credit_padding.y + credit_line_height / 2.0) * scale;
    for (const std::string& line : lines) {
        canvas.text(pen, line, style);
        pen.y += credit_line_height * scale;
    }
}

void draw_tile(Canvas& canvas, const Box2& box, const Tile& tile, double scale) {
    draw_strip(canvas, box, scale);
    const double left = box.low.x + 11.0 * scale;
    const double height = box.size().y;
    canvas.text({left, box.low.y + 0.27 * height}, tile.label, label_style(scale));
    const TextStyle number = heading_style(scale, 23.0);
    const double line = box.low.y + 0.66 * height;
    canvas.text({left, line}, tile.value, number);
    canvas.text({left + text_width(tile.value, number) + 4.0 * scale, line + 3.6 * scale},
                tile.unit, label_style(scale));
}

const char* for_pointer(const char* usual, const char* finger) {
    return LayoutScope::has_finger() ? finger : usual;
}

std::string click_or_tap(std::string_view what) {
    return fmt::format("{} {}", for_pointer("Click", "Tap"), what);
}

std::string spaced(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string capitalised(std::string_view name) {
    std::string text = spaced(name);
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string stem_of(const std::string& path) {
    return decode_text(std::filesystem::path(path).stem().string());
}

Figure distance_figure(double metres, Units units, double longest) {
    const bool is_short = std::max(std::abs(metres), longest) < 80.0 * unit::foot;
    return distance_figure(metres, units, is_short ? Yardstick::putt : Yardstick::shot);
}

Figure distance_figure(double metres, Units units, Yardstick yardstick) {
    if (units == Units::metric) {
        return {fmt::format("{:.{}f}", metres, std::abs(metres) < 9.95 ? 1 : 0), "m"};
    }
    const bool in_feet = yardstick == Yardstick::putt;
    const double count = metres / (in_feet ? unit::foot : unit::yard);
    return {fmt::format("{:.{}f}", count, std::abs(count) < 2.95 ? 1 : 0), in_feet ? "ft" : "yd"};
}

Figure speed_figure(double metres_per_second, Units units) {
    if (units == Units::metric) {
        return {fmt::format("{:.0f}", metres_per_second / unit::km_per_hour), "km/h"};
    }
    return {fmt::format("{:.0f}", metres_per_second / unit::mph), "mph"};
}

std::string altitude_text(double metres, Units units) {
    return units == Units::metric ? fmt::format("{:.0f} m", metres)
                                  : fmt::format("{:.0f} ft", metres / unit::foot);
}

}  // namespace lipout
