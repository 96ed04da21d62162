#include <lipout/play/outlook.hpp>

#include <lipout/play/relief.hpp>
#include <lipout/play/strokes_gained.hpp>

#include <algorithm>

namespace lipout {
namespace {

// Chosen by feel; in strokes unless they say otherwise.
constexpr double behind_a_tree = 0.5;
constexpr double behind_a_wall = 0.8;
constexpr double under_a_cliff = 1.0;
constexpr double cup_out_of_sight = 0.4;
constexpr double for_each_metre_of_lane = 0.05;
constexpr double cut_off_from_the_cup = 10.0;
constexpr double in_a_dead_end = 0.4;
constexpr double for_each_stalled_stroke = 1.0;
constexpr double long_shot = 230.0;  ///< Metres.

/// Whether a trunk or a crown stands in the first part of a middle iron's flight.
bool is_behind_tree(const Forest& forest, Vec3 ball, Vec3 target) {
    constexpr double rise = 0.3;  // Per metre.
    const Vec2 way = plan(target - ball);
    const Vec3 forward = heading_vector(heading_of(way));
    const double ahead = std::min(45.0, length(way));
    Box3 box;
    box.add(ball);
    box.add(ball + ahead * (forward + rise * up));
    bool blocked = false;
    forest.for_each_near(box, [&](const SolidTree& tree) {
        const double along = std::clamp(dot(tree.foot - ball, forward), 0.0, ahead);
        const Vec3 offset = ball + along * (forward + rise * up) - tree.foot;
        const Vec2 in_crown{length(plan(offset)), offset.y - tree.crown_middle};
        blocked = blocked || length(in_crown / tree.crown_radii) < 1.0 ||
                  (in_crown.x < 3.0 * tree.trunk_radius && offset.y < tree.trunk_height);
    });
    return blocked;
}

}  // namespace

Outlook::Outlook(const Round& round, const BakedCourse& course)
    : Outlook(course, current_hole(round, course), level_of(round.player())) {
    learn_from_strokes(round);
}

Outlook::Outlook(const BakedCourse& course, const BakedHole& hole, double handicap)
    : world_(course.world), hole_(hole), handicap_(handicap), line_(hole_) {
    if (course.course.kind == CourseKind::minigolf) {
        routes_.emplace(world_, hole_);
    }
}

double Outlook::strokes_from(const Lie& lie) const {
    const double plain = plain_strokes(lie);
    double strokes = plain + stall_ * glm::smoothstep(best_ - 0.5, best_, plain);
    for (const DeadEnd& end : dead_ends_) {
        const double away = distance(lie.position, end.position);
        strokes += away < end.radius ? in_a_dead_end * (1.0 - away / end.radius) : 0.0;
    }
    return strokes;
}

double Outlook::strokes_after(const Lie& from, const Outcome& outcome) const {
    if (is_holed(hole_, outcome)) {
        return 0.0;
    }
    if (is_lost(outcome) || (routes_ && outcome.ending == Ending::water)) {
        return 1.0 + strokes_from(from);
    }
    if (outcome.ending == Ending::water) {
        const Vec3 bank = entry_point(world_, from, outcome) + ball_radius * up;
        return 1.0 + strokes_from({bank, up, SurfaceId::rough});
    }
    return strokes_from({outcome.finish, up, outcome.surface});
}

bool Outlook::is_lost(const Outcome& outcome) const {
    return outcome.ending == Ending::out ||
           (routes_ && outcome.ending == Ending::rest && !routes_->length_from(outcome.finish));
}

double Outlook::metres_from(Vec3 ball) const {
    const double straight = plan_distance(ball, hole_.cup);
    return routes_ ? routes_->length_from(ball).value_or(hole_.length + straight) : straight;
}

Vec3 Outlook::point_ahead(Vec3 ball) const {
    if (routes_) {
        return routes_->point_ahead(ball);
    }
    const double progress = line_.progress_of(ball) + long_shot;
    return progress < line_.length() ? line_.point_at(progress) : hole_.cup;
}

/// A stroke got nowhere if it left the ball no better placed than it had already been.
void Outlook::learn_from_strokes(const Round& round) {
    constexpr double least_progress = 0.05;
    std::vector<Lie> lies;
    for (const Stroke& stroke : round.hole().strokes) {
        if (stroke.counts_for(round.turn)) {
            lies.push_back(stroke.from);
        }
    }
    lies.push_back(round.ball().lie);
    int in_a_row = 0;
    best_ = plain_strokes(lies.front());
    for (std::size_t i = 1; i < lies.size(); ++i) {
        const double strokes = plain_strokes(lies[i]);
        in_a_row = strokes > best_ - least_progress ? in_a_row + 1 : 0;
        if (in_a_row > 1) {  // One bad stroke is only bad luck.
            const Vec3 position = lies[i - 1].position;
            dead_ends_.push_back({position, 0.3 * distance(position, hole_.cup)});
        }
        best_ = std::min(best_, strokes);
    }
    stall_ = for_each_stalled_stroke * std::max(in_a_row - 1, 0);
}

double Outlook::plain_strokes(const Lie& lie) const {
    return routes_ ? minigolf_strokes(lie) : golf_strokes(lie);
}

double Outlook::golf_strokes(const Lie& lie) const {
    const Vec3 ahead = point_ahead(lie.position);
    const double beyond = line_.length() - line_.progress_of(lie.position) - long_shot;
    const double climb = hole_.cup.y - lie.position.y;
    const double metres =
        plan_distance(lie.position, ahead) + std::max(beyond, 0.0) + std::max(climb, -0.2 * climb);
    double strokes = expected_strokes(
        handicap_, lie.surface == SurfaceId::tee ? SurfaceId::fairway : lie.surface, metres);
    // No club gets up a great height from close under it.
    const double gradient = climb / std::max(plan_distance(lie.position, hole_.cup), 1.0);
    strokes +=
        under_a_cliff * glm::smoothstep(0.2, 0.5, gradient) * glm::smoothstep(4.0, 12.0, climb);
    if (!has_a_shot(world_, lie, ahead)) {
        strokes += behind_a_wall;
    } else if (world_.forest() != nullptr && !is_putting_surface(lie.surface) &&
               is_behind_tree(*world_.forest(), lie.position, ahead)) {
        strokes += behind_a_tree;
    }
    return strokes;
}

double Outlook::minigolf_strokes(const Lie& lie) const {
    const std::optional<double> metres = routes_->length_from(lie.position);
    if (!metres) {
        return cut_off_from_the_cup;
    }
    // Raised, so that a gentle hump is no obstacle.
    const Vec3 eye = 2.0 * ball_radius * up;
    const bool hidden = world_.raycast(lie.position + eye, hole_.cup + eye).has_value();
    return tour_strokes(SurfaceId::carpet, *metres) + for_each_metre_of_lane * *metres +
           (hidden ? cup_out_of_sight : 0.0);
}

}  // namespace lipout
