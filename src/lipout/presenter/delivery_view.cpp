#include <lipout/presenter/delivery_view.hpp>

#include <lipout/context/shot_tiles.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace lipout {
namespace {

constexpr Color path_blue = rgb(0x8fdcff);

/// `way` turned clockwise on the screen by three times the angle.
Vec2 swung(Vec2 way, double angle) {
    const double turn = std::clamp(3.0 * angle, -0.7, 0.7);
    return way * std::cos(turn) + perpendicular(way) * std::sin(turn);
}

void draw_arrow_through(Canvas& canvas, Vec2 middle, Vec2 half, Color color, double scale) {
    const Vec2 tip = middle + half;
    const Vec2 back = -9.0 * scale * normalize(half);
    const Vec2 barb = 0.6 * perpendicular(back);
    canvas.stroke({.points = {middle - half, tip}, .width = 3.0 * scale}, color);
    canvas.stroke({.points = {tip + back + barb, tip, tip + back - barb}, .width = 3.0 * scale},
                  color);
}

}  // namespace

void draw_delivery(Canvas& canvas, const Box2& box, const ClubData& club, double scale) {
    const auto at = [&](double x, double y) { return box.low + Vec2{x, y} * scale; };
    const Vec2 from_above = at(110.0, 44.0);
    const Vec2 from_the_side = at(272.0, 48.0);
    const Color rule = faded(theme::text, 0.35);
    draw_strip(canvas, box, scale);
    canvas.stroke({.points = {at(110.0, 6.0), at(110.0, 82.0)}, .width = scale}, rule);
    canvas.stroke({.points = {at(228.0, 56.0), at(318.0, 56.0)}, .width = scale}, rule);
    if (club.path) {
        draw_arrow_through(canvas, from_above, swung({0.0, -36.0 * scale}, *club.path), path_blue,
                           scale);
    }
    if (club.face) {
        const Vec2 middle = from_above + Vec2{0.0, 11.0 * scale};
        const Vec2 half = swung({30.0 * scale, 0.0}, *club.face);
        canvas.stroke({.points = {middle - half, middle + half}, .width = 6.0 * scale},
                      theme::accent);
    }
    if (club.attack) {
        draw_arrow_through(canvas, from_the_side, swung({42.0 * scale, 0.0}, -*club.attack),
                           theme::good, scale);
    }
    canvas.fill_disc(from_above, 7.0 * scale, theme::text);
    canvas.fill_disc(from_the_side, 7.0 * scale, theme::text);

    double x = 56.0;
    for (const auto& [id, color] :
         {std::pair{"face", theme::accent}, {"path", path_blue}, {"attack", theme::good}}) {
        const Tile tile =
            tiles_of(ShotReport{.club = club}, std::array{std::string(id)}, {}).front();
        canvas.text(at(x, 92.0), capitalised(id), {15.0 * scale, theme::muted, Align::centre});
        canvas.text(at(x, 114.0), tile.reading(),
                    {24.0 * scale, color, Align::centre, Weight::bold});
        x += 108.0;
    }
}

}  // namespace lipout
