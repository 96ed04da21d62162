#include "practice_ground.hpp"

namespace lipout {
namespace {

World practice_world(const PracticeGround& ground) {
    std::vector<Vec3f> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<SurfaceId> surfaces;
    const Vec2 cells = glm::round(ground.extent.size() / ground.cell);
    for (int row = 0; row < cells.y; ++row) {
        for (int column = 0; column < cells.x; ++column) {
            const auto at = [&](Vec2 offset) {
                return ground.extent.low + ground.cell * (Vec2(column, row) + offset);
            };
            for (const Vec2 corner : {Vec2{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
                indices.push_back(static_cast<std::uint32_t>(vertices.size()));
                vertices.emplace_back(at_height(at(corner), ground.height(at(corner))));
            }
            const Vec2 centre = at({0.5, 0.5});
            const bool green = distance(centre, ground.line.back()) < 20.0;
            const SurfaceId usual = green ? SurfaceId::green : SurfaceId::fairway;
            surfaces.insert(surfaces.end(), 2, ground.surface ? ground.surface(centre) : usual);
        }
    }
    return {vertices, indices, surfaces, 1};
}

}  // namespace

BakedCourse lay_out(const PracticeGround& ground) {
    BakedCourse course{.course = {.name = "practice"}, .world = practice_world(ground)};
    BakedHole hole;
    for (const Vec2 point : ground.line) {
        hole.length += hole.line.empty() ? 0.0 : distance(plan(hole.line.back()), point);
        hole.line.push_back(course.world.ground_at(point).value().position);
    }
    hole.tee = hole.line.front();
    hole.cup = hole.line.back();
    hole.pins = {hole.cup};
    course.world = course.world.with_cup({hole.cup});
    course.bounds = course.world.bounds();
    for (; hole.number <= ground.holes; ++hole.number) {
        course.holes.push_back(hole);
    }
    return course;
}

const Bag& usual_bag() {
    static const Bag bag;
    return bag;
}

BakedCourse with_strip(SurfaceId surface) {
    return lay_out({.surface = [surface](Vec2 p) {
        return p.y < -100.0 && p.y > -150.0 ? surface : SurfaceId::fairway;
    }});
}

Round after_swing(const Round& round, const BakedCourse& course, const Swing& swing) {
    const Launch launch = usual_bag().launch(swing, round.ball().lie);
    return after_stroke(round, course, play_stroke(round, course, swing.club, launch).stroke);
}

Round after_hitting_to(const Round& round, const BakedCourse& course, Vec2 finish, Ending ending) {
    const Vec3 end = course.world.ball_position_at(finish).value_or(at_height(finish, -50.0));
    const SurfaceId surface = course.world.ground_at(finish).value_or(GroundPoint{}).surface;
    return after_stroke(
        round, course,
        {.player = round.turn,
         .from = round.ball().lie,
         .outcome = {.ending = ending, .landing = end, .finish = end, .surface = surface}});
}

Round with_scores(Round round, const BakedCourse& course, const std::vector<int>& scores) {
    while (!is_hole_over(round)) {
        const int left = scores[round.turn] - round.ball().strokes - 1;
        round = after_hitting_to(round, course, practice_cup + Vec2{0.0, 5.0 * left},
                                 left == 0 ? Ending::holed : Ending::rest);
    }
    return next_hole(round, course);
}

}  // namespace lipout
