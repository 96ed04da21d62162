#include <lipout/presenter/hud.hpp>

#include <lipout/scene/palette.hpp>
#include <lipout/shapes/polygon.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

constexpr double credit_gap = 2.0;
constexpr double credit_width = 220.0;  // A fetched course's takes two lines, under the caddie.
constexpr double hud_margin = 12.0;
constexpr double slope_note_pitch = 29.0;

/// So that a caption of `width` pixels holds the text whole, but to no less than `least_size`.
TextStyle shrunk_to_fit(std::string_view text, TextStyle style, double width, double least_size) {
    while (style.size >= least_size + 1.0 && text_width(text, style) + 1.6 * style.size > width) {
        style.size -= 1.0;
    }
    return style;
}

void draw_legend(Canvas& canvas, const Box2& box, const Legend& legend, double scale) {
    if (legend.heading.empty()) {
        return;
    }
    draw_strip(canvas, box, scale);
    const bool is_narrow = box.size().x < 160.0 * scale;
    const double padding = (is_narrow ? 8.0 : 12.0) * scale;
    const double width = box.size().x - 2.0 * padding;
    const Vec2 pen{box.low.x + padding, box.centre().y};
    const TextStyle heading = heading_style(scale, 21.0);
    canvas.text(pen - Vec2{0.0, 10.0 * scale}, shorten_text(legend.heading, heading, width),
                heading);
    const TextStyle line{.size = (is_narrow ? 13.0 : 14.0) * scale, .color = theme::muted};
    canvas.text(pen + Vec2{0.0, 14.0 * scale}, shorten_text(legend.line, line, width), line);
}

void draw_line_on_strip(Canvas& canvas, const Box2& box, std::string_view text,
                        const TextStyle& style, double scale) {
    draw_strip(canvas, box, scale);
    canvas.text({box.low.x + 12.0 * scale, box.centre().y},
                shorten_name_first(text, " · ", style, box.size().x - 20.0 * scale), style);
}

/// Of the column on the left: the top of the lie's slopes, which stand on the club's buttons.
double column_floor(const HudLayout& layout, const Hud& hud) {
    return layout.club.low.y -
           (35.0 + slope_note_pitch * static_cast<double>(hud.slopes.size())) * layout.scale;
}

void draw_slopes(Canvas& canvas, const HudLayout& layout, const Hud& hud) {
    Vec2 corner{layout.club.low.x, column_floor(layout, hud)};
    for (const SlopeNote& note : hud.slopes) {
        if (const Box2 box = box_at(corner, {layout.hole.size().x, 25.0 * layout.scale});
            layout.is_clear(box)) {
            draw_slope_note(canvas, box, note, layout.scale);
        }
        corner.y += slope_note_pitch * layout.scale;
    }
}

/// Along the foot of the map.
void draw_height_key(Canvas& canvas, const Box2& map, double scale) {
    const Box2 box{{map.low.x, map.high.y - 20.0 * scale}, map.high};
    canvas.fill_box(box, theme::panel);
    for (const double rise : {-1.0, 1.0}) {
        const Vec2 pen{box.centre().x + (rise < 0.0 ? -44.0 : 8.0) * scale, box.centre().y};
        Color color = height_wash(rise);
        color.alpha = 255;
        canvas.fill_disc(pen, 4.5 * scale, color);
        canvas.text(pen + Vec2{9.0 * scale, 0.0}, rise < 0.0 ? "low" : "high",
                    {.size = 12.0 * scale, .color = theme::muted});
    }
}

/// Returns the top of what may follow under them.
double draw_standings(Canvas& canvas, const HudLayout& layout, const Hud& hud) {
    const double scale = layout.scale;
    double top = layout.hole.high.y + 5.0 * scale;
    for (std::size_t index = 0; index < hud.standings.size(); ++index) {
        const bool in_play = static_cast<int>(index) == hud.standing_in_play;
        const TextStyle style{.size = 14.0 * scale,
                              .color = in_play ? theme::accent : theme::muted,
                              .weight = in_play ? Weight::bold : Weight::regular};
        double width = layout.hole.size().x;
        if (LayoutScope::is_upright(layout.viewport)) {  // A whole one reaches the line of aim.
            width = std::min(width, text_width(hud.standings[index], style) + 24.0 * scale);
        }
        const Box2 box = layout.cleared(box_at({layout.hole.low.x, top}, {width, 26.0 * scale}));
        draw_line_on_strip(canvas, box, hud.standings[index], style, scale);
        top = box.high.y + 3.0 * scale;
    }
    return (layout.board.empty() ? top : layout.board.high.y) + 8.0 * scale;
}

/// In one column; in two under a heading, or where one would be too long. They give way to the
/// flag.
void draw_tiles(Canvas& canvas, Vec2 corner, const HudLayout& layout, const Hud& hud) {
    const double scale = layout.scale;
    const Vec2 size = Vec2{116.0, 54.0} * scale;
    const Vec2 pitch = size + 4.0 * scale;
    const int count = static_cast<int>(hud.tiles.size());
    const double head = hud.tiles_heading.empty() ? 0.0 : 26.0 * scale;
    const auto block_of = [&](int columns) {
        const Vec2 cells(columns, (count + columns - 1) / columns);
        return layout.cleared(box_at(corner, cells * pitch + Vec2{0.0, head}));
    };
    const int columns = head == 0.0 && block_of(1).high.y <= column_floor(layout, hud) ? 1 : 2;
    const Box2 block = block_of(columns);
    if (block.high.y > column_floor(layout, hud)) {
        return;
    }
    if (head > 0.0) {
        const Box2 box = box_at(block.low, {layout.hole.size().x, head - 4.0 * scale});
        draw_line_on_strip(canvas, box, hud.tiles_heading, label_style(scale), scale);
    }
    for (int index = 0; index < count; ++index) {
        const Vec2 offset = Vec2(index % columns, index / columns) * pitch + Vec2{0.0, head};
        draw_tile(canvas, box_at(block.low + offset, size), hud.tiles[index], scale);
    }
}

void draw_first_controls(Canvas& canvas, Vec2 corner, const HudLayout& layout, const Hud& hud,
                         const Context& context) {
    const double scale = layout.scale;
    const auto key = [&](Action action) { return context.key_name(action); };
    const std::array<Legend, 3> lessons{{
        {"Aim",
         fmt::format("{} and {}, or drag sideways", key(Action::aim_left), key(Action::aim_right))},
        {"Club", fmt::format("{} and {}, or the wheel", key(Action::longer_club),
                             key(Action::shorter_club))},
        {"Swing", fmt::format("{} three times: start, power and accuracy. Or {}.",
                              key(Action::swing), hud.hand_swing)},
    }};
    const double width = 236.0 * scale;
    std::vector<std::pair<std::string, TextStyle>> lines;
    for (const Legend& lesson : lessons) {
        lines.emplace_back(lesson.heading,
                           TextStyle{15.0 * scale, theme::accent, Align::left, Weight::bold});
        const TextStyle style{.size = 14.0 * scale};
        for (std::string& line : wrap_text(lesson.line, style, width - 24.0 * scale)) {
            lines.emplace_back(std::move(line), style);
        }
    }
    const double pitch = 21.0 * scale;
    const Box2 box =
        layout.cleared(box_at(corner, {width, (static_cast<double>(lines.size()) + 0.7) * pitch}));
    if (box.high.y > column_floor(layout, hud)) {
        return;
    }
    draw_strip(canvas, box, scale);
    Vec2 pen = box.low + Vec2{12.0 * scale, 0.85 * pitch};
    for (const auto& [text, style] : lines) {
        canvas.text(pen, text, style);
        pen.y += pitch;
    }
}

}  // namespace

HudLayout::HudLayout(Vec2 size) : viewport(size), scale(ui_scale(size)) {
    const Vec2 room = size / scale - hud_margin;
    const auto place = [&](Vec2 corner, Vec2 extent) {
        return box_at(corner * scale, extent * scale);
    };
    hole = place({hud_margin, hud_margin}, {236.0, 60.0});
    wind = place({room.x - 132.0, hud_margin}, {132.0, 60.0});
    map = place({room.x - 130.0, hud_margin + 68.0}, {128.0, 224.0});
    club = place({hud_margin, room.y - 60.0}, {236.0, 60.0});
    meter = place({(room.x + hud_margin) / 2.0 - 220.0, room.y - 74.0}, {440.0, 74.0});
    pin = place({room.x - 200.0, room.y - 60.0}, {200.0, 60.0});
    if (LayoutScope::is_upright(size)) {  // The ball shows between the club and the pin.
        const double across = room.x - hud_margin;
        hole = place({hud_margin, hud_margin}, {across - 138.0, 60.0});
        map = place({room.x - 90.0, hud_margin + 68.0}, {88.0, 154.0});
        meter = place({hud_margin, room.y - 74.0}, {across, 74.0});
        club = place({hud_margin, room.y - 170.0}, {152.0, 60.0});
        pin = place({room.x - 152.0, room.y - 170.0}, {152.0, 60.0});
    } else if (LayoutScope::is_compact()) {
        club = place({hud_margin, room.y - 60.0}, {176.0, 60.0});
        pin = place({room.x - 176.0, room.y - 60.0}, {176.0, 60.0});
        meter = place({hud_margin + 182.0, room.y - 74.0}, {room.x - hud_margin - 364.0, 74.0});
    }
}

void HudLayout::fit_map(double floor) {
    const double light = 39.0 * scale;
    double top = map.low.y;
    if (!is_clear({{wind.low.x, top}, {wind.high.x, std::min(map.high.y + light, floor)}})) {
        // The larger of the gaps over and under the flag.
        if (keep_clear->low.y - top >= floor - keep_clear->high.y) {
            floor = keep_clear->low.y;
        } else {
            top = keep_clear->high.y;
        }
    }
    const Vec2 size = map.size() * std::clamp((floor - light - top) / map.size().y, 0.2, 1.0);
    map = box_at({map.high.x - size.x, top}, size);
}

double HudLayout::credit_top(std::string_view credit) const {
    return credit.empty() ? pin.low.y
                          : pin.low.y - credit_gap * scale -
                                credit_height(credit, credit_width * scale, scale);
}

bool HudLayout::is_clear(const Box2& box) const {
    return !keep_clear || !overlap(box, *keep_clear);
}

Box2 HudLayout::cleared(const Box2& box) const {
    return is_clear(box) ? box : box_at({box.low.x, keep_clear->high.y}, box.size());
}

HoleMap hud_map(const CourseScene& scene, int hole) {
    return hole_map(scene, hole, 192, 336);  // Texels: one and a half to a unit of layout.
}

Widget action_button(const Context& context, Action action, std::string label, bool lit) {
    return {.label = std::move(label),
            .shortcut = {context.touch ? Key::none : context.key_for(action)},
            .action = action,
            .lit = lit};
}

Widgets foot_buttons(std::vector<Widget> buttons, Vec2 viewport) {
    const HudLayout layout(viewport);
    Widgets row(viewport);
    row.add_row(std::move(buttons), {viewport.x / 2.0, layout.meter.high.y - 30.0 * layout.scale},
                Align::centre);
    return row;
}

Box2 HudLayout::banner() const {
    const double height = 112.0 * scale;
    if (LayoutScope::is_upright(viewport)) {  // Under the map and any leaderboard.
        return box_at({hole.low.x, 0.41 * viewport.y}, {wind.high.x - hole.low.x, height});
    }
    if (LayoutScope::is_compact()) {
        return box_at({hole.high.x + 4.0 * scale, 0.2 * viewport.y},
                      {wind.low.x - hole.high.x - 8.0 * scale, height});
    }
    return box_at(viewport * Vec2{0.5, 0.17} - Vec2{320.0, 36.0} * scale, {640.0 * scale, height});
}

void draw_banner(Canvas& canvas, Vec2 centre, const Legend& banner, double scale, double width) {
    if (!banner.heading.empty()) {
        const TextStyle style = heading_style(scale, LayoutScope::is_compact() ? 27.0 : 36.0);
        draw_caption(canvas, centre, banner.heading,
                     shrunk_to_fit(banner.heading, style, width, 17.0 * scale), width);
    }
    if (!banner.line.empty()) {
        draw_wrapped_caption(canvas, centre + Vec2{0.0, 58.0 * scale}, banner.line,
                             {.size = 17.0 * scale, .color = theme::accent}, width);
    }
}

void draw_hud(Canvas& canvas, const HudLayout& layout, const Hud& hud, const Context& context) {
    const double scale = layout.scale;
    draw_legend(canvas, layout.hole, hud.hole, scale);
    draw_legend(canvas, layout.club, hud.club, scale);
    draw_legend(canvas, layout.pin, hud.pin, scale);
    const Vec2 corner{layout.hole.low.x, draw_standings(canvas, layout, hud)};
    // The buttons for a finger say what they do, and a small picture has no room to spare.
    if (hud.teaches_controls && !context.touch && !LayoutScope::is_upright(layout.viewport)) {
        draw_first_controls(canvas, corner, layout, hud, context);
    }
    if (hud.banner.heading.empty() || !LayoutScope::is_upright(layout.viewport)) {
        draw_tiles(canvas, corner, layout, hud);
    }
    draw_slopes(canvas, layout, hud);
    if (hud.wind) {
        draw_wind_dial(canvas, layout.wind, *hud.wind, hud.heading, context.settings.units, scale);
    }
    if (hud.map != nullptr) {
        draw_hole_map(canvas, layout.map, *hud.map, hud.marks, scale);
        if (hud.map_shows_heights && layout.map.size().x > 110.0 * scale) {
            draw_height_key(canvas, layout.map, scale);
        }
    }
    draw_link_light(canvas, {layout.wind.high.x, layout.map.high.y + 8.0 * scale}, context.link,
                    scale);
    if (hud.meter) {
        draw_swing_meter(canvas, layout.meter, *hud.meter, scale);
    } else if (!hud.hint.empty()) {
        draw_caption(canvas, layout.meter.centre() + Vec2{0.0, 20.0 * scale}, hud.hint,
                     body_style(scale), layout.meter.size().x);
    }
    if (!hud.aim.empty() && LayoutScope::is_compact() &&
        !LayoutScope::is_upright(layout.viewport)) {
        // Over the meter it would cover the ball.
        const Box2 gap{{layout.hole.high.x, layout.hole.low.y},
                       layout.top_buttons() + Vec2{0.0, 26.0 * scale}};
        draw_wrapped_caption(canvas, gap.centre(), hud.aim,
                             {.size = 13.0 * scale, .color = theme::accent}, gap.size().x);
    } else if (!hud.aim.empty()) {
        const TextStyle style{.size = 15.0 * scale, .color = theme::accent};
        const double width = layout.meter.size().x;
        draw_caption(canvas, {layout.meter.centre().x, layout.meter.low.y - 18.0 * scale}, hud.aim,
                     shrunk_to_fit(hud.aim, style, width, 11.0 * scale), width);
    } else if (hud.meter && !hud.hint.empty()) {
        draw_caption(canvas, {layout.meter.centre().x, layout.meter.low.y - 16.0 * scale}, hud.hint,
                     label_style(scale), layout.meter.size().x);
    }
    draw_credit(canvas, {layout.pin.centre().x, layout.pin.low.y - credit_gap * scale}, hud.credit,
                credit_width * scale, scale);
    hud.buttons.draw(canvas, hud.pointer);
    const Box2 lane = layout.banner();
    draw_banner(canvas, {lane.centre().x, lane.low.y + 36.0 * scale}, hud.banner,
                hud.banner_size * scale, lane.size().x);
}

void add_shot_buttons(Widgets& widgets, const Context& context, const Swing& swing,
                      bool left_handed, const HudLayout& layout) {
    const bool putts = swing.kind == SwingKind::putt;
    const bool draws = (swing.curve < 0.0) != left_handed;
    std::vector row{action_button(context, Action::shot_kind,
                                  putts ? "Scale" : capitalised(name_of(swing.kind))),
                    action_button(context, Action::shot_curve,
                                  swing.curve == 0.0 ? "Straight"
                                  : draws            ? "Draw"
                                                     : "Fade"),
                    action_button(context, Action::shot_height,
                                  swing.height == 0.0  ? "Mid"
                                  : swing.height > 0.0 ? "High"
                                                       : "Low")};
    row.resize(putts ? 1 : row.size());
    widgets.add_row(std::move(row), layout.club.low - Vec2{0.0, 35.0 * layout.scale}, Align::left);
}

Legend club_legend(const Bag& bag, const Swing& swing, SurfaceId lie, Units units) {
    const double lost = 1.0 - bag.distance_kept(swing, lie);
    return {std::string(name_of(swing.club)),
            fmt::format(
                "{} · {}{}",
                distance_figure(bag.meter_length(swing), units, yardstick_for(swing.club)).text(),
                spaced(name_of(lie)), lost < 0.01 ? "" : fmt::format(" −{:.0f}%", 100.0 * lost))};
}

}  // namespace lipout
