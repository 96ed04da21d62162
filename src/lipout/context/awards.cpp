#include <lipout/context/awards.hpp>

#include <lipout/context/challenge_words.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {
namespace {

/// Draws in a square that reaches from -1 to 1, with y down.
struct AwardPen {
    Canvas& canvas;
    Vec2 centre;
    double size;  ///< Pixels to one unit.

    [[nodiscard]] Vec2 at(Vec2 point) const { return centre + size * point; }

    void disc(Vec2 point, double radius, Color color) const {
        canvas.fill_disc(at(point), radius * size, color);
    }
    void box(Vec2 low, Vec2 high, Color color) const {
        canvas.fill_box({at(low), at(high)}, color, 0.03 * size);
    }
    void polygon(std::vector<Vec2> corners, Color color) const {
        std::ranges::transform(corners, corners.begin(), [this](Vec2 one) { return at(one); });
        canvas.fill_convex(corners, color);
    }
    void line(std::vector<Vec2> points, double width, Color color) const {
        std::ranges::transform(points, points.begin(), [this](Vec2 one) { return at(one); });
        canvas.stroke({.points = points, .width = width * size}, color);
    }
};

constexpr Color award_shadow = rgb(0x3a2400, 0.3);
constexpr Color award_shine = rgb(0xffffff, 0.45);

/// Clockwise from straight up.
Vec2 clock_hand(double turns) {
    return {std::sin(2.0 * pi * turns), -std::cos(2.0 * pi * turns)};
}

void draw_award_star(const AwardPen& pen, Vec2 centre, double radius, Color color) {
    for (int point = 0; point < 5; ++point) {
        pen.polygon({centre, centre + 0.42 * radius * clock_hand(0.2 * point - 0.1),
                     centre + radius * clock_hand(0.2 * point),
                     centre + 0.42 * radius * clock_hand(0.2 * point + 0.1)},
                    color);
    }
}

std::vector<Vec2> trophy_bowl() {
    constexpr int steps = 12;
    std::vector<Vec2> corners;
    for (int step = -steps; step <= steps; ++step) {
        const double angle = pi / 2.0 * (steps - std::abs(step)) / steps;
        corners.emplace_back((step < 0 ? -0.5 : 0.5) * std::cos(angle),
                             -0.76 + 0.98 * std::sin(angle));
    }
    return corners;
}

void draw_trophy(const AwardPen& pen, Color metal) {
    for (const double side : {-1.0, 1.0}) {
        std::vector<Vec2> handle{{0.45 * side, -0.62}};
        for (int step = 0; step <= 10; ++step) {
            const double angle = pi / 2.0 * step / 10.0;
            handle.emplace_back(side * (0.3 + 0.46 * std::cos(angle)),
                                -0.62 + 0.56 * std::sin(angle));
        }
        pen.line(handle, 0.08, metal);
    }
    pen.box({-0.07, 0.15}, {0.07, 0.5}, metal);
    pen.polygon({{-0.07, 0.4}, {0.07, 0.4}, {0.3, 0.6}, {-0.3, 0.6}}, metal);
    pen.polygon(trophy_bowl(), metal);
    pen.disc({0.0, 0.29}, 0.11, metal);
    pen.line({{-0.37, -0.62}, {-0.34, -0.4}, {-0.27, -0.18}}, 0.06, award_shine);
    pen.box({-0.5, -0.76}, {0.5, -0.7}, award_shadow);
    pen.box({-0.56, -0.85}, {0.56, -0.74}, metal);
    draw_award_star(pen, {0.0, -0.36}, 0.23, rgb(0xfff6d6));
    pen.box({-0.44, 0.6}, {0.44, 0.9}, rgb(0x6b4226));
    pen.box({-0.22, 0.68}, {0.22, 0.82}, metal);
}

void draw_medal(const AwardPen& pen, Color metal, const std::string& mark) {
    const Vec2 centre{0.0, 0.33};
    pen.polygon({{0.55, -0.9}, {0.2, -0.9}, {-0.17, -0.15}, {0.18, -0.15}}, rgb(0x2f6fc4));
    pen.polygon({{-0.55, -0.9}, {-0.2, -0.9}, {0.17, -0.15}, {-0.18, -0.15}}, rgb(0xe0484f));
    pen.disc(centre, 0.57, metal);
    pen.disc(centre, 0.47, award_shadow);
    pen.disc(centre, 0.43, metal);
    if (mark.empty()) {
        draw_award_star(pen, centre, 0.33, rgb(0xfffaf0));
    } else {
        pen.canvas.text(pen.at(centre), mark,
                        {0.6 * pen.size, theme::on_accent, Align::centre, Weight::bold});
    }
}

void draw_promotion_shield(const AwardPen& pen, Color metal) {
    const auto shield = [&pen](double size, Color color) {
        pen.polygon({size * Vec2{0.0, -0.9}, size * Vec2{0.68, -0.68}, size * Vec2{0.66, 0.15},
                     size * Vec2{0.42, 0.58}, size * Vec2{0.0, 0.9}, size * Vec2{-0.42, 0.58},
                     size * Vec2{-0.66, 0.15}, size * Vec2{-0.68, -0.68}},
                    color);
    };
    shield(1.0, metal);
    shield(0.87, rgb(0x1f6b4a));
    for (const double top : {-0.45, -0.05}) {
        pen.line({{-0.33, top + 0.3}, {0.0, top}, {0.33, top + 0.3}}, 0.15, metal);
    }
}

void draw_hit_target(const AwardPen& pen, Color metal) {
    for (int ring = 0; ring < 4; ++ring) {
        pen.disc({0.0, 0.1}, 0.76 - 0.19 * ring, ring % 2 == 0 ? theme::text : rgb(0xe0484f));
    }
    pen.line({{0.0, 0.1}, {0.0, -0.92}}, 0.06, rgb(0x6b4226));
    pen.polygon({{0.03, -0.92}, {0.62, -0.7}, {0.03, -0.48}}, metal);
}

}  // namespace

void draw_award(Canvas& canvas, const Box2& box, const Award& award, double seconds) {
    const AwardPen pen{canvas, box.centre(),
                       box.size().y / 2.0 * (1.0 - 0.6 * std::exp(-7.0 * seconds))};
    const Color metal = medal_color(award.metal);
    constexpr int rays = 12;
    for (int ray = 0; ray < rays; ++ray) {
        const double turns = static_cast<double>(ray) / rays + 0.02 * seconds;
        pen.polygon({Vec2{0.0}, 1.05 * clock_hand(turns), 1.05 * clock_hand(turns + 0.5 / rays)},
                    faded(metal, 0.1));
    }
    switch (award.kind) {
        case Award::Kind::medal:
            return draw_medal(pen, metal, award.mark);
        case Award::Kind::trophy:
            return draw_trophy(pen, metal);
        case Award::Kind::promotion:
            return draw_promotion_shield(pen, metal);
        case Award::Kind::target:
            return draw_hit_target(pen, metal);
        case Award::Kind::none:
            break;
    }
}

}  // namespace lipout
