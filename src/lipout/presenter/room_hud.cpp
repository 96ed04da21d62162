#include <lipout/presenter/room_hud.hpp>

#include <lipout/presenter/delivery_view.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

// In units of layout, of which the window is 720 high at the usual size of text.
constexpr double room_margin = 12.0;
constexpr double room_gap = 6.0;
constexpr double room_figure = 41.0;  ///< Its capitals are then a 25th of the window's height.
constexpr double left_width = 330.0;
constexpr double right_width = 232.0;
constexpr Vec2 room_tile{150.0, 74.0};

double room_scale(Vec2 viewport, const RoomSettings& room) {
    constexpr double least_width = 880.0;
    return std::min(room.text_size * viewport.y / 720.0, viewport.x / least_width);
}

/// Gives each panel the first free place along a line.
class PanelPlacer {
public:
    PanelPlacer(Vec2 viewport, double scale, std::vector<Box2> taken)
        : area_{Vec2{room_margin * scale}, viewport - room_margin * scale},
          scale_(scale),
          taken_(std::move(taken)) {}

    [[nodiscard]] const Box2& area() const { return area_; }

    void keep_clear(const Box2& box) { taken_.push_back(box); }

    /// `corner` is where it starts, from (0, 0) at the top left to (1, 1). It slides `way`, which
    /// is along an axis.
    Box2 place(Vec2 units, Vec2 corner, Vec2 way) {
        const Vec2 size = units * scale_;
        return place(box_at(area_.low + corner * (area_.size() - size), size), way);
    }

    Box2 place(Box2 box, Vec2 way) {
        const Box2 limits{area_.low - 0.5, area_.high + 0.5};
        while (limits.contains(box.low) && limits.contains(box.high)) {
            const auto other =
                std::ranges::find_if(taken_, [&box](const Box2& one) { return overlap(one, box); });
            if (other == taken_.end()) {
                return taken_.emplace_back(box);
            }
            const double past =
                std::max(dot(way, other->high - box.low), dot(way, other->low - box.high));
            box = box_at(box.low + way * (past + room_gap * scale_), box.size());
        }
        return {};
    }

private:
    Box2 area_;
    double scale_;
    std::vector<Box2> taken_;
};

constexpr Vec2 downwards{0.0, 1.0};
constexpr Vec2 upwards{0.0, -1.0};

/// As many as fit along the foot.
void place_row_of_tiles(PanelPlacer& placer, std::size_t count, double scale, RoomPanels& panels) {
    const Box2& area = placer.area();
    const double pitch = (room_tile.x + room_gap) * scale;
    const std::size_t in_row =
        std::min(count, static_cast<std::size_t>((area.size().x + room_gap * scale) / pitch));
    const double left =
        area.centre().x - (static_cast<double>(in_row) * pitch - room_gap * scale) / 2.0;
    while (panels.tiles.size() < in_row) {
        const Box2 box = placer.place(
            box_at({left, area.high.y - room_tile.y * scale}, room_tile * scale), {1.0, 0.0});
        if (box.empty()) {
            break;
        }
        panels.tiles.push_back(box);
    }
}

/// The rest, over the ends of that row and no wider than the panels above them.
void stack_tiles(PanelPlacer& placer, std::size_t count, double scale, RoomPanels& panels) {
    const double second = (room_tile.x + room_gap) / (placer.area().size().x / scale - room_tile.x);
    const std::array columns{0.0, second, 1.0};
    for (std::size_t tries = 0; panels.tiles.size() < count && tries < count * columns.size();
         ++tries) {
        if (const Box2 box =
                placer.place(room_tile, {columns[tries % columns.size()], 1.0}, upwards);
            !box.empty()) {
            panels.tiles.push_back(box);
        }
    }
}

void draw_large_legend(Canvas& canvas, const Box2& box, const Legend& legend,
                       const TextStyle& heading, double scale) {
    if (box.empty() || legend.heading.empty()) {
        return;
    }
    draw_strip(canvas, box, scale);
    const double left = box.low.x + 14.0 * scale;
    const double width = box.size().x - 22.0 * scale;
    const TextStyle line{.size = 19.0 * scale, .color = theme::muted};
    canvas.text({left, box.centre().y - 13.0 * scale}, shorten_text(legend.heading, heading, width),
                heading);
    canvas.text({left, box.high.y - 19.0 * scale}, shorten_text(legend.line, line, width), line);
}

/// Its unit goes with the label, to leave the width to the figure and its side.
void draw_large_tile(Canvas& canvas, const Box2& box, const Tile& tile, double scale) {
    if (box.empty()) {
        return;
    }
    const bool is_sided = tile.unit.ends_with('L') || tile.unit.ends_with('R');
    const std::string unit(
        trim(std::string_view(tile.unit).substr(0, tile.unit.size() - (is_sided ? 1 : 0))));
    const TextStyle label{.size = 16.0 * scale, .color = theme::muted};
    const TextStyle number = heading_style(scale, room_figure);
    const Vec2 pen = box.low + Vec2{10.0, 48.0} * scale;
    draw_strip(canvas, box, scale);
    canvas.text({pen.x, box.low.y + 16.0 * scale},
                shorten_name_first(unit.empty() ? tile.label : tile.label + ", " + unit, ": ",
                                   label, box.size().x - 14.0 * scale),
                label);
    canvas.text(pen, tile.value, number);
    if (is_sided) {
        canvas.text(pen + Vec2{text_width(tile.value, number) + 3.0 * scale, 5.0 * scale},
                    tile.unit.substr(tile.unit.size() - 1), heading_style(scale, 26.0));
    }
}

void draw_room_standings(Canvas& canvas, const RoomPanels& panels, const Hud& hud, double scale) {
    for (std::size_t index = 0; index < std::min(panels.standings.size(), hud.standings.size());
         ++index) {
        if (const Box2& box = panels.standings[index]; !box.empty()) {
            const bool is_in_play = std::cmp_equal(index, hud.standing_in_play);
            const TextStyle style{.size = 19.0 * scale,
                                  .color = is_in_play ? theme::accent : theme::muted};
            draw_strip(canvas, box, scale);
            canvas.text(
                {box.low.x + 14.0 * scale, box.centre().y},
                shorten_name_first(hud.standings[index], " · ", style, box.size().x - 22.0 * scale),
                style);
        }
    }
}

}  // namespace

Camera room_camera(Camera camera, Vec2 viewport, const RoomSettings& room) {
    constexpr double furthest_shift = 0.35;
    camera.shift = std::clamp(room.offset / room.screen_width, -furthest_shift, furthest_shift);
    if (room.has_true_view) {
        const double height = room.screen_width * viewport.y / viewport.x;
        camera.fov = 2.0 * std::atan(height / 2.0 / room.screen_distance);
    }
    return camera;
}

HudLayout room_layout(Vec2 viewport, const RoomSettings& room, const RoomNeeds& needs) {
    HudLayout layout(viewport);
    const double scale = layout.scale = room_scale(viewport, room);
    layout.keep_clear = needs.pin;
    PanelPlacer placer(viewport, scale,
                       {needs.pin.value_or(Box2{}),
                        needs.ball ? box_around(*needs.ball, Vec2{36.0 * scale}) : Box2{}});
    RoomPanels& panels = layout.room.emplace();

    layout.hole = placer.place({left_width, 84.0}, {0.0, 0.0}, downwards);
    layout.pin = placer.place({right_width, 100.0}, {1.0, 0.0}, downwards);
    layout.club = placer.place({left_width, 84.0}, {0.0, 0.0}, downwards);
    layout.wind = placer.place({right_width, 84.0}, {1.0, 0.0}, downwards);
    const std::size_t tiles = needs.has_tiles ? room.tiles.size() : 0;
    place_row_of_tiles(placer, tiles, scale, panels);
    panels.caption = placer.place({placer.area().size().x / scale, 36.0}, {0.0, 1.0}, upwards);
    if (needs.ball) {
        placer.keep_clear(
            {{needs.ball->x - 40.0 * scale, 0.0}, {needs.ball->x + 40.0 * scale, needs.ball->y}});
    }
    stack_tiles(placer, tiles, scale, panels);
    if (room.shows_delivery && needs.has_delivery) {
        panels.delivery = placer.place(delivery_size, {0.0, 1.0}, upwards);
    }
    while (panels.standings.size() < needs.standings) {
        panels.standings.push_back(placer.place({left_width, 30.0}, {0.0, 0.0}, downwards));
    }
    panels.menu = placer.place({right_width, 30.0}, {1.0, 1.0}, upwards);
    layout.map = {};
    for (double share = 1.25; share > 0.5 && layout.map.empty(); share -= 0.25) {
        layout.map = placer.place(Vec2{128.0, 224.0} * share, {1.0, 0.0}, downwards);
    }
    return layout;
}

NoticeLane room_lane(Vec2 viewport, const RoomSettings& room) {
    constexpr double larger = 1.35;
    const double scale = room_scale(viewport, room);
    const double left = (room_margin + left_width + room_gap) * scale;
    const double right = viewport.x - (room_margin + right_width + room_gap) * scale;
    return {{(left + right) / 2.0, room_margin * scale},
            right - left - 28.0 * larger * scale,
            larger * scale,
            2};
}

bool has_delivery(const ClubData& club) {
    return club.face || club.path || club.attack;
}

void draw_room_hud(Canvas& canvas, const HudLayout& layout, const Hud& hud,
                   const Context& context) {
    const double scale = layout.scale;
    const RoomPanels& panels = layout.room.value();
    TextStyle name = heading_style(scale, room_figure);
    name.color = hud.color.value_or(name.color);
    draw_large_legend(canvas, layout.hole, hud.hole, name, scale);
    draw_large_legend(canvas, layout.club, hud.club, heading_style(scale, room_figure), scale);
    draw_large_legend(canvas, layout.pin, hud.pin, heading_style(scale, 58.0), scale);
    if (hud.wind && !layout.wind.empty()) {
        draw_wind_dial(canvas, layout.wind, *hud.wind, hud.heading, context.settings.units,
                       room_figure / 22.0 * scale);
    }
    for (std::size_t index = 0; index < std::min(panels.tiles.size(), hud.tiles.size()); ++index) {
        draw_large_tile(canvas, panels.tiles[index], hud.tiles[index], scale);
    }
    if (hud.banner.heading.empty()) {
        draw_room_standings(canvas, panels, hud, scale);
        if (hud.map != nullptr && !layout.map.empty()) {
            draw_hole_map(canvas, layout.map, *hud.map, hud.marks, scale);
        }
        if (!panels.delivery.empty()) {
            draw_delivery(canvas, panels.delivery, hud.delivery, scale);
        }
    }
    const std::string& caption = !hud.aim.empty() ? hud.aim : hud.hint;
    if (hud.meter && hud.meter->reading.active) {  // Someone swings by keys all the same.
        draw_swing_meter(canvas,
                         box_at({layout.meter.low.x, 0.6 * layout.viewport.y}, layout.meter.size()),
                         *hud.meter, ui_scale(layout.viewport));
    } else if (!caption.empty() && !panels.caption.empty()) {
        draw_caption(canvas, panels.caption.centre(), caption,
                     {.size = 18.0 * scale, .color = theme::accent}, panels.caption.size().x);
    }
    if (!hud.credit.empty() && !panels.menu.empty()) {
        const double width = panels.menu.size().x - 64.0 * scale;
        draw_credit(canvas, {panels.menu.low.x + width / 2.0, panels.menu.high.y}, hud.credit,
                    width, scale);
    }
    hud.buttons.draw(canvas, hud.pointer);
    draw_banner(canvas, layout.viewport * Vec2{0.5, 0.38}, hud.banner, 1.25 * scale, 800.0 * scale);
}

Widgets room_buttons(const HudLayout& layout) {
    Widgets shown(layout.viewport);
    if (const Box2& box = layout.room.value().menu; !box.empty()) {
        shown.add_row({{.label = "Menu", .action = Action::pause}}, {box.high.x, box.low.y},
                      Align::right);
    }
    return shown;
}

}  // namespace lipout
