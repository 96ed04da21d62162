#include <lipout/screens/round/caddie_view.hpp>

#include <lipout/presenter/instruments.hpp>
#include <lipout/presenter/preview.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

constexpr Color caddie_blue = rgb(0x8fdcff);
constexpr Color mark_edge = rgb(0x0e1a1c, 0.7);
constexpr std::size_t most_marks = 100;

// In layout units.
constexpr double card_padding = 12.0;
constexpr double card_line = 19.0;

constexpr std::array<std::string_view, fate_count> fate_labels{"Holed", "Green", "Fairway", "Rough",
                                                               "Sand",  "Water", "Out"};

/// Each kind of trouble has a shape of its own, as well as a colour.
void draw_fate_shape(Canvas& canvas, Vec2 at, Fate fate, double size, Color color) {
    const auto corners = [&](auto... offsets) { return std::array{at + size * offsets...}; };
    if (fate == Fate::sand) {
        canvas.fill_convex(corners(Vec2{0.0, -1.5}, Vec2{1.4, 1.0}, Vec2{-1.4, 1.0}), color);
    } else if (fate == Fate::rough) {
        canvas.fill_box(box_around(at, Vec2{1.8 * size}), color);
    } else if (fate == Fate::water || fate == Fate::out) {
        for (const double lean : {-1.2, 1.2}) {
            const Vec2 arm = size * Vec2{lean, 1.2};
            canvas.stroke({.points = {at - arm, at + arm}, .width = 0.9 * size}, color);
        }
    } else {
        canvas.fill_disc(at, size, color);
    }
}

void draw_fate_mark(Canvas& canvas, Vec2 at, Fate fate, double size) {
    constexpr std::array<Color, fate_count> colors{theme::accent, theme::text,   theme::text,
                                                   theme::muted,  rgb(0xffb347), theme::problem,
                                                   theme::problem};
    draw_fate_shape(canvas, at, fate, 1.35 * size, mark_edge);
    draw_fate_shape(canvas, at, fate, size, colors[static_cast<std::size_t>(fate)]);
}

/// The finishes that are drawn. Those in the cup would only hide it.
std::vector<CloudPoint> marked_finishes(const Advice& advice) {
    const auto count = static_cast<std::ptrdiff_t>(std::min(advice.cloud.size(), most_marks));
    std::vector<CloudPoint> finishes(advice.cloud.begin(), advice.cloud.begin() + count);
    std::erase_if(finishes, [](const CloudPoint& finish) { return finish.fate == Fate::holed; });
    return finishes;
}

/// "5 iron high fade", "Lob wedge pitch".
std::string swing_words(const Swing& swing, bool left_handed) {
    std::string words(name_of(swing.club));
    words += swing.height == 0.0 ? "" : (swing.height < 0.0 ? " low" : " high");
    words += swing.curve == 0.0 ? "" : ((swing.curve < 0.0) != left_handed ? " draw" : " fade");
    words += swing.kind == SwingKind::pitch ? " pitch" : "";
    words += swing.kind == SwingKind::chip ? " chip" : "";
    return words;
}

/// As golfers say it: a short putt's borrow is in inches.
std::string borrow_words(double metres, Units units, Club club) {
    if (metres >= 1.0) {
        return distance_figure(metres, units, yardstick_for(club)).text();
    }
    return units == Units::metric ? fmt::format("{:.0f} cm", 100.0 * metres)
                                  : fmt::format("{:.0f} in", metres / unit::inch);
}

/// Beside the cup if the shot is at it, and otherwise only along the line that is drawn.
std::string aim_words(const CaddieDisplay& display, Units units) {
    const Vec2 way = plan(display.cup - display.ball);
    const double turn = std::remainder(display.advice.swing.heading - heading_of(way), 2.0 * pi);
    const bool at_cup = distance(display.line.back(), display.cup) < 0.3 * length(way) + 0.5;
    if (!at_cup || std::abs(turn) > 30.0 * unit::degree) {
        return "Aim along the blue line";
    }
    const double aside = length(way) * std::abs(std::tan(turn));
    if (aside < std::max(0.015, 0.004 * length(way))) {
        return "Aim straight at the cup";
    }
    return fmt::format("Aim {} {} of the cup",
                       borrow_words(aside, units, display.advice.swing.club),
                       turn < 0.0 ? "left" : "right");
}

std::vector<std::string> advice_lines(const CaddieCard& card) {
    const CaddieDisplay& display = *card.display;
    const Advice& advice = display.advice;
    const bool runs = is_running(advice.swing.kind);
    const Figure length = distance_figure(runs ? display.reach.total : display.reach.carry,
                                          card.units, yardstick_for(advice.swing.club));
    std::vector<std::string> lines{
        aim_words(display, card.units),
        fmt::format("{:.0f}%: {} {}", 100.0 * advice.swing.power,
                    runs ? "the pace for" : "a carry of", length.text())};
    if (advice.cycle > 0.0) {
        const double since = card.clock - advice.time;
        const double wait = advice.cycle * std::ceil(since / advice.cycle) - since;
        lines.push_back(fmt::format("Hit in {:.1f} s", wait));
    }
    return lines;
}

/// Those that would show as 1% or more, in the order of `Fate`.
std::vector<Fate> likely_fates(const Advice& advice) {
    std::vector<Fate> fates;
    for (std::size_t index = 0; index < fate_count; ++index) {
        if (advice.chance_of(static_cast<Fate>(index)) >= 0.005) {
            fates.push_back(static_cast<Fate>(index));
        }
    }
    return fates;
}

void draw_cloud_map(Canvas& canvas, const Box2& box, const CaddieDisplay& display, double scale) {
    const auto pixel_of = [&](Vec3 point) {
        return box.low + box.size() * display.map.picture_from_plan(plan(point));
    };
    const Box2 inside{box.low + 4.0 * scale, box.high - 4.0 * scale};
    canvas.picture(box, display.map.picture);
    Rod way{.width = 1.8 * scale};
    for (auto point = display.line.rbegin();
         point != display.line.rend() && inside.contains(pixel_of(*point)); ++point) {
        way.points.push_back(pixel_of(*point));
    }
    canvas.stroke(way, caddie_blue);
    for (const CloudPoint& finish : marked_finishes(display.advice)) {
        if (inside.contains(pixel_of(finish.position))) {
            draw_fate_mark(canvas, pixel_of(finish.position), finish.fate, 1.7 * scale);
        }
    }
    if (const Vec2 cup = pixel_of(display.cup); inside.contains(cup)) {
        const Vec2 top = cup - Vec2{0.0, 13.0 * scale};
        canvas.fill_disc(cup, 3.0 * scale, theme::on_accent);
        canvas.stroke({.points = {cup, top}, .width = 1.5 * scale}, theme::on_accent);
        canvas.fill_convex(
            std::array{top, top + Vec2{9.0, 3.0} * scale, top + Vec2{0.0, 6.0} * scale},
            theme::tracer);
    }
}

std::string_view fate_label(Fate fate, const CaddieDisplay& display) {
    return fate == Fate::green && display.is_minigolf ? "Carpet"
                                                      : fate_labels[static_cast<std::size_t>(fate)];
}

/// In two columns, each with its mark as the key to the cloud.
void draw_chances(Canvas& canvas, Vec2 corner, const CaddieDisplay& display, double scale) {
    const Advice& advice = display.advice;
    int place = 0;
    for (const Fate fate : likely_fates(advice)) {
        const int row = place / 2;
        const Vec2 pen = corner + Vec2{(place % 2) * 108.0, row * card_line} * scale;
        draw_fate_mark(canvas, pen + Vec2{4.0 * scale, 0.0}, fate, 3.0 * scale);
        canvas.text(
            pen + Vec2{13.0 * scale, 0.0},
            fmt::format("{} {:.0f}%", fate_label(fate, display), 100.0 * advice.chance_of(fate)),
            {.size = 12.0 * scale});
        ++place;
    }
}

std::string source_words(const Golfer& golfer) {
    if (golfer.measured_clubs == 0) {
        return golfer.handicap == 0.0 ? "For a scratch golfer's scatter"
                                      : "For the scatter of " + benchmark_text(golfer.handicap);
    }
    return "From your own shots, " + count_text(golfer.measured_clubs, "club");
}

/// Of what lies under the card's title, in layout units.
double advice_height(const CaddieCard& card) {
    const std::size_t chance_rows = (likely_fates(card.display->advice).size() + 1) / 2;
    const auto lines = static_cast<double>(advice_lines(card).size() + chance_rows + 2);
    return 28.0 + lines * card_line + (LayoutScope::is_compact() ? -8.0 : cloud_map_size.y);
}

void draw_advice(Canvas& canvas, Vec2 pen, const CaddieCard& card, double scale) {
    const CaddieDisplay& display = *card.display;
    const double width = cloud_map_size.x * scale;
    const auto write = [&](std::string_view text, const TextStyle& style, double advance) {
        canvas.text(pen, shorten_text(text, style, width), style);
        pen.y += advance * scale;
    };
    const std::string swing = swing_words(display.advice.swing, card.left_handed);
    const bool fits = text_width(swing, heading_style(scale, 19.0)) <= width;
    write(swing, heading_style(scale, fits ? 19.0 : 14.0), 23.0);
    for (const std::string& line : advice_lines(card)) {
        write(line, {.size = 14.0 * scale}, card_line);
    }
    if (!LayoutScope::is_compact()) {
        pen.y -= 6.0 * scale;
        draw_cloud_map(canvas, box_at(pen, cloud_map_size * scale), display, scale);
        pen.y += (cloud_map_size.y + 14.0) * scale;
    }
    draw_chances(canvas, pen, display, scale);
    const std::size_t chance_rows = (likely_fates(display.advice).size() + 1) / 2;
    pen.y += static_cast<double>(chance_rows) * card_line * scale;
    const TextStyle note{.size = 12.0 * scale, .color = theme::muted};
    write(fmt::format("Expect {:.1f} strokes from here", display.advice.strokes), note, 16.0);
    write(source_words(display.golfer), note, 16.0);
}

}  // namespace

void draw_advice_on_course(Canvas& canvas, const Camera& camera, Vec2 viewport,
                           const CaddieDisplay& display) {
    const double scale = ui_scale(viewport);
    draw_world_line(canvas, camera, viewport, display.line, 2.0, faded(caddie_blue, 0.85));
    for (const CloudPoint& finish : marked_finishes(display.advice)) {
        if (const std::optional<Vec2> pixel = project(camera, viewport, finish.position)) {
            // Smaller far away, where the cloud would otherwise bury the green.
            const double size = std::clamp(90.0 / distance(camera.eye, finish.position), 1.0, 1.8);
            draw_fate_mark(canvas, *pixel, finish.fate, size * scale);
        }
    }
}

std::string advice_in_a_line(const CaddieCard& card) {
    if (card.display == nullptr) {
        return "The caddie is thinking…";
    }
    // Its second line begins with the share of the meter, which means nothing on a mat.
    std::vector<std::string> lines = advice_lines(card);
    lines[1].erase(0, lines[1].find(": ") + 2);
    return fmt::format("Caddie: {} · {}", swing_words(card.display->advice.swing, card.left_handed),
                       fmt::join(lines, " · "));
}

void draw_caddie_card(Canvas& canvas, const HudLayout& layout, const CaddieCard& card) {
    const double scale = layout.scale;
    const Vec2 size{cloud_map_size.x + 2.0 * card_padding,
                    32.0 + (card.display != nullptr ? advice_height(card) : 0.0)};
    const double top = layout.wind.high.y + 8.0 * scale;
    Box2 box = box_at({layout.wind.low.x - (size.x + 6.0) * scale, top}, size * scale);
    if (LayoutScope::is_upright(layout.viewport)) {
        box = layout.cleared(box_at(
            {layout.wind.high.x - size.x * scale, layout.map.high.y + 8.0 * scale}, box.size()));
    } else if (!layout.is_clear(box)) {
        box = box_at({layout.hole.high.x + 6.0 * scale, top}, box.size());
    }
    draw_strip(canvas, box, scale);
    const Vec2 pen = box.low + Vec2{card_padding, 16.0} * scale;
    canvas.text(pen, "Caddie",
                {.size = 13.0 * scale, .color = caddie_blue, .weight = Weight::bold});
    if (card.thinking) {
        canvas.text({box.high.x - card_padding * scale, pen.y}, "thinking…",
                    {.size = 12.0 * scale, .color = theme::muted, .align = Align::right});
    }
    if (card.display != nullptr) {
        draw_advice(canvas, pen + Vec2{0.0, 23.0 * scale}, card, scale);
    }
}

}  // namespace lipout
