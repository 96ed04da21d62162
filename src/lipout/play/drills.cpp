#include <lipout/play/drills.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/strokes_gained.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace lipout {
namespace {

constexpr std::size_t balls_a_station = 3;

}  // namespace

std::vector<DrillBall> skills_test() {
    std::vector<DrillBall> balls;
    for (const int yards : {60, 70, 80, 90, 100, 120, 140, 160, 180}) {
        balls.insert(balls.end(), balls_a_station, {.metres = yards * unit::yard});
    }
    balls.insert(balls.end(), balls_a_station, {.club = Club::driver});
    return balls;
}

std::vector<DrillBall> wedge_drill(std::span<const Club> left_out) {
    std::vector<DrillBall> balls;
    for (std::size_t wedge = matrix_wedges.size(); wedge-- > 0;) {
        const Club club = matrix_wedges[wedge];
        for (int swing = 0;
             swing < std::ssize(wedge_swing_names) && std::ranges::count(left_out, club) == 0;
             ++swing) {
            balls.insert(balls.end(), balls_a_station, {.club = club, .wedge_swing = swing});
        }
    }
    return balls;
}

double skills_gain(const DrillBall& ball, Vec2 finish) {
    const auto strokes = [](SurfaceId lie, double metres) {
        return expected_strokes(handicap_of(Skill::scratch), lie, metres);
    };
    const double hole = ball.metres.value_or(400.0 * unit::yard);
    const double left = distance(finish, Vec2{0.0, hole});
    if (ball.metres) {
        return strokes(SurfaceId::fairway, hole) - 1.0 -
               strokes(left <= skills_green_radius ? SurfaceId::green : SurfaceId::rough, left);
    }
    const double aside = std::abs(finish.x) / skills_fairway_half_width;
    if (aside > 3.0) {
        return -2.0;  // Stroke and distance.
    }
    return strokes(SurfaceId::tee, hole) - 1.0 -
           strokes(aside <= 1.0 ? SurfaceId::fairway : SurfaceId::rough, left);
}

}  // namespace lipout
