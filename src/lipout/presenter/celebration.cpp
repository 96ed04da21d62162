#include <lipout/presenter/celebration.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/presenter/highlights.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace lipout {
namespace {

constexpr double confetti_seconds = 4.0;

/// It touched the cup and stayed out, or was a putt of some length that stopped on the edge.
bool is_near_miss(const Stroke& stroke, const Shot& shot, Vec3 cup) {
    const auto is_at_cup = [&](const Ball& ball) {
        return distance(ball.position, cup) < cup_radius + 2.0 * ball_radius;
    };
    return distance(stroke.from.position, cup) > 1.0 && std::ranges::any_of(shot.path, is_at_cup);
}

int size_of_score(int strokes, int par, CourseKind kind) {
    const int under = std::clamp(par - strokes + 1, 0, 4);
    if (kind == CourseKind::minigolf) {
        return strokes == 1 ? 3 : std::min(under, 2);
    }
    return strokes == 1 ? 4 : under;
}

/// Two cannons in the lower corners. The paper soon loses its speed, and then flutters down.
void draw_confetti(Canvas& canvas, Vec2 viewport, int pieces, double seconds) {
    Rng rng{11};
    for (int piece = 0; piece < pieces; ++piece) {
        const double side = piece % 2 == 0 ? -1.0 : 1.0;
        const double age = seconds - rng.uniform(0.0, 0.002 * pieces);
        const Vec2 thrown{-side * rng.uniform(0.03, 0.5) * viewport.x,
                          -rng.uniform(0.45, 1.25) * viewport.y};
        const double spin = rng.uniform(4.0, 11.0) * age + piece;
        const Vec2 centre = Vec2{0.5 + 0.5 * side, 1.0} * viewport +
                            thrown * (1.0 - std::exp(-3.5 * age)) +
                            viewport.y * Vec2{0.012 * std::sin(0.6 * spin), 0.14 * age};
        const Vec2 arm = 6.5 * ui_scale(viewport) * Vec2{std::cos(spin), std::sin(spin)};
        const Vec2 edge = (0.15 + 0.5 * std::abs(std::sin(1.7 * spin))) * perpendicular(arm);
        if (age > 0.0) {
            canvas.fill_convex(
                std::array{centre - arm - edge, centre + arm - edge, centre + arm + edge,
                           centre - arm + edge},
                faded(ball_colors[static_cast<std::size_t>(piece / 2) % ball_colors.size()],
                      1.0 - glm::smoothstep(0.7, 1.0, seconds / confetti_seconds)));
        }
    }
}

void draw_fireworks(Canvas& canvas, Vec2 viewport, double seconds) {
    constexpr int sparks = 26;
    Rng rng{12};
    for (std::size_t rocket = 0; rocket < ball_colors.size(); ++rocket) {
        const Vec2 centre = viewport * Vec2{rng.uniform(0.2, 0.85), rng.uniform(0.1, 0.3)};
        const double age = seconds - 0.3 * static_cast<double>(rocket);
        for (int spark = 0; spark < sparks && age > 0.0 && age < 1.3; ++spark) {
            const Vec2 way = plan(heading_vector(2.0 * pi * spark / sparks));
            const auto place = [&](double time) {
                return centre + viewport.y * ((spark % 2 == 0 ? 0.17 : 0.11) *
                                                  (1.0 - std::exp(-4.0 * time)) * way +
                                              Vec2{0.0, 0.03 * time * time});
            };
            canvas.stroke(
                {.points = {place(0.55 * age), place(age)}, .width = 2.6 * ui_scale(viewport)},
                faded(ball_colors[rocket], 1.0 - age * age / 1.69));
        }
    }
}

}  // namespace

Celebration celebration_of(const HolePlay& hole, const Shot& shot, CourseKind kind) {
    const Stroke& stroke = hole.strokes.back();
    const int strokes = hole.balls[stroke.player].strokes;
    const bool is_holed = stroke.ruling == Ruling::holed;
    const int size = std::max(is_holed ? size_of_score(strokes, hole.par, kind) : 0,
                              is_great(hole, stroke, kind) ? 1 : 0);
    if (size == 1) {
        return {1, Reaction::wave, {{Sound::applause, 0.5}}};
    }
    if (size == 2) {
        return {2, Reaction::fist_pump, {{Sound::applause}, {Sound::fanfare, 0.5}}};
    }
    if (size > 2) {
        return {size,
                Reaction::arms_up,
                {{Sound::applause}, {Sound::fanfare}, {Sound::cheer, 0.25 * size}}};
    }
    if (stroke.penalty > 0) {
        return {0, Reaction::slump, {{Sound::groan, 0.5}}};
    }
    if (is_holed) {
        return {0, Reaction::slump};
    }
    return is_near_miss(stroke, shot, hole.cup)
               ? Celebration{0, Reaction::hand_to_head, {{Sound::groan, 0.7}}}
               : Celebration{};
}

void draw_celebration(Canvas& canvas, Vec2 viewport, int size, double seconds) {
    if (size >= 2 && seconds < confetti_seconds) {
        draw_confetti(canvas, viewport, 60 << (size - 2), seconds);
    }
    if (size >= 4) {
        draw_fireworks(canvas, viewport, seconds);
    }
}

}  // namespace lipout
