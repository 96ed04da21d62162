#include <lipout/play/relief.hpp>

#include <lipout/core/error.hpp>
#include <lipout/play/drop_places.hpp>
#include <lipout/play/lie_search.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/routes.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace lipout {
namespace {

/// In mini-golf a lost ball is always putted again from where it was.
Lie lie_after_water(const BakedCourse& course, Vec3 cup, const Lie& from, const Outcome& outcome,
                    std::span<const Ball> path) {
    const std::optional<Crossing> crossing = last_crossing(course, from, outcome, path);
    if (course.course.kind == CourseKind::minigolf || !crossing) {
        return from;
    }
    const std::optional<Lie> beside =
        crossing->lateral ? beside_crossing(course, crossing->point, cup) : std::nullopt;
    return beside ? *beside : back_on_line(course, crossing->point, cup).value_or(from);
}

/// Of the player whose turn it is, in the hole's strokes.
std::vector<std::size_t> own_strokes(const Round& round) {
    std::vector<std::size_t> own;
    for (std::size_t i = 0; i < round.hole().strokes.size(); ++i) {
        if (round.hole().strokes[i].counts_for(round.turn)) {
            own.push_back(i);
        }
    }
    return own;
}

/// In mini-golf, whether the ball has jumped a wall or fallen off, to where no way leads back.
bool has_left_its_lane(const BakedCourse& course, const BakedHole& hole, const Lie& from,
                       const Outcome& outcome) {
    const bool kept_level =
        outcome.apex < ball_radius && std::abs(outcome.finish.y - from.position.y) < ball_radius;
    return course.course.kind == CourseKind::minigolf && !kept_level &&
           !Routes(course.world, hole).length_from(outcome.finish);
}

/// Exactly where the ball stopped.
Lie lie_at_rest(const World& world, const Outcome& outcome) {
    const auto ground = world.ground_below(outcome.finish);
    const bool touches = ground && distance(ground->position, outcome.finish) < 2.0 * ball_radius;
    return touches ? Lie{outcome.finish, ground->normal, ground->surface}
                   : Lie{outcome.finish, up, outcome.surface};
}

/// No stroke may be made from another hole's green, and none can be from a roof.
Verdict verdict_at_rest(const BakedCourse& course, Vec3 cup, const Lie& lie) {
    const bool must_move =
        course.course.kind == CourseKind::golf &&
        (lie.surface == SurfaceId::green || has_building_within(course, plan(lie.position), 0.0));
    const std::optional<Lie> relief = must_move ? nearest_relief(course, lie, cup) : std::nullopt;
    return {relief ? Ruling::free_drop : Ruling::play_on, 0, relief.value_or(lie)};
}

/// Gathers the drops that have a playable place.
struct DropList {
    const World& world;
    Ruling ruling = Ruling::unplayable;
    int penalty = 1;
    std::vector<Drop> drops;

    void offer(DropKind kind, const std::optional<Lie>& place, int more = 0) {
        if (place && is_playable(world, *place)) {
            drops.push_back({kind, *place, penalty + more, ruling});
        }
    }
};

/// Rules 17.1d and 17.2: the crossing may have been made some strokes ago.
void offer_penalty_area_drops(DropList& list, const Round& round, const BakedCourse& course) {
    const std::vector<std::size_t> own = own_strokes(round);
    const Vec3 cup = round.hole().cup;
    for (auto index = own.rbegin(); index != own.rend(); ++index) {
        const Stroke& stroke = round.hole().strokes[*index];
        if (stroke.outcome.ending == Ending::out) {
            continue;
        }
        if (const auto crossing =
                last_crossing(course, stroke.from, stroke.outcome, stroke.sketch)) {
            if (crossing->lateral) {
                list.offer(DropKind::beside, beside_crossing(course, crossing->point, cup));
            }
            list.offer(DropKind::back_on_line, back_on_line(course, crossing->point, cup));
            if (index != own.rbegin() && !is_in_penalty_area(course, stroke.from.position)) {
                list.offer(DropKind::outside_penalty_area, stroke.from);
            }
            return;
        }
    }
}

/// Rules 19.2 and 19.3.
void offer_unplayable_drops(DropList& list, const BakedCourse& course, const Lie& lie, Vec3 cup) {
    list.offer(DropKind::beside, beside_unplayable(course, lie, cup));
    if (lie.surface == SurfaceId::sand) {
        list.offer(DropKind::back_on_line, back_in_bunker(course, lie.position, cup));
        list.offer(DropKind::behind_bunker, back_on_line(course, lie.position, cup), 1);
    } else {
        list.offer(DropKind::back_on_line, back_on_line(course, lie.position, cup));
    }
}

}  // namespace

Vec3 entry_point(const World& world, const Lie& from, const Outcome& outcome) {
    std::vector<Vec3> track = track_of(from, outcome, {});
    std::ranges::reverse(track);
    for (const Vec3 point : track) {
        const auto ground = world.ground_near(point);
        if (ground && ground->surface != SurfaceId::water) {
            return ground->position;
        }
    }
    return from.position;
}

bool has_a_shot(const World& world, const Lie& lie, Vec3 target) {
    constexpr double rise = 0.55;  // Per metre: 29°.
    const Vec2 way = plan(target - lie.position);
    const double ahead = std::min(15.0, length(way) / 2.0);
    return !world.raycast(lie.position,
                          lie.position + ahead * (heading_vector(heading_of(way)) + rise * up));
}

bool is_holed(const BakedHole& hole, const Outcome& outcome) {
    return outcome.ending == Ending::holed && plan_distance(outcome.finish, hole.cup) <= cup_radius;
}

Verdict judge(const BakedCourse& course, const BakedHole& hole, const Lie& from,
              const Outcome& outcome, std::span<const Ball> path) {
    const World& world = course.world;
    switch (outcome.ending) {
        case Ending::rest:
            if (has_left_its_lane(course, hole, from, outcome)) {
                return {Ruling::out_of_bounds, 1, from};
            }
            return verdict_at_rest(course, hole.cup, lie_at_rest(world, outcome));
        case Ending::water:
            return {Ruling::water, 1, lie_after_water(course, hole.cup, from, outcome, path)};
        case Ending::out:
            return {Ruling::out_of_bounds, 1, from};
        case Ending::holed:
            if (is_holed(hole, outcome)) {
                return {Ruling::holed, 0, {outcome.finish, up, outcome.surface}};
            }
            break;
        case Ending::timeout:
            break;
    }
    const Lie near = playable_lie_near(world, outcome.finish).value_or(from);
    return {Ruling::free_drop, 0, verdict_at_rest(course, hole.cup, near).lie};
}

std::string_view describe(DropKind kind) {
    constexpr std::array<std::string_view, 7> texts{"Drop beside it",
                                                    "Drop back on the line",
                                                    "Drop behind the bunker",
                                                    "Play again from the last place",
                                                    "Go back to the tee",
                                                    "Take free relief",
                                                    "Go back to the last place outside it"};
    return texts[static_cast<std::size_t>(kind)];
}

std::optional<Drop> free_relief(const Round& round, const BakedCourse& course) {
    const PlayerBall& ball = round.ball();
    if (course.course.kind != CourseKind::golf || !ball.is_in_play() ||
        own_strokes(round).empty() || next_in_scramble(round)) {
        return std::nullopt;
    }
    const std::optional<Lie> place = nearest_relief(course, ball.lie, round.hole().cup);
    return place ? std::optional(Drop{DropKind::free_relief, *place, 0, Ruling::free_drop})
                 : std::nullopt;
}

bool lies_in_penalty_area(const Round& round, const BakedCourse& course) {
    return course.course.kind == CourseKind::golf && round.ball().is_in_play() &&
           penalty_area_at(course, plan(round.ball().lie.position)) != nullptr;
}

std::vector<Drop> drops_on_offer(const Round& round, const BakedCourse& course) {
    const std::vector<std::size_t> own = own_strokes(round);
    if (own.empty() || !round.ball().is_in_play() || next_in_scramble(round)) {
        return {};
    }
    const Vec3 cup = round.hole().cup;
    const Stroke& last = round.hole().strokes[own.back()];
    const bool paid = last.ruling == Ruling::water;
    const bool rule_17 = paid || lies_in_penalty_area(round, course);

    DropList list{course.world, rule_17 ? Ruling::water : Ruling::unplayable, paid ? 0 : 1};
    if (course.course.kind == CourseKind::golf && rule_17) {
        offer_penalty_area_drops(list, round, course);
    } else if (course.course.kind == CourseKind::golf) {
        offer_unplayable_drops(list, course, round.ball().lie, cup);
    }
    list.offer(DropKind::previous_place, last.from);
    std::vector<Drop> drops = std::move(list.drops);
    const bool stuck = drops.size() < 2 || !has_a_shot(course.world, last.from, cup);
    if (drops.empty() || (own.size() > 1 && stuck)) {
        drops.push_back({DropKind::tee, round.hole().strokes[own.front()].from, 1});
    }
    if (const std::optional<Drop> relief = free_relief(round, course)) {
        drops.insert(drops.begin(), *relief);
    }
    return drops;
}

Round after_drop(Round round, const Drop& drop) {
    const std::vector<std::size_t> own = own_strokes(round);
    LIPOUT_ASSERT(!own.empty());
    HolePlay& play = round.holes[round.current];
    Stroke& last = play.strokes[own.back()];
    PlayerBall& ball = play.balls[round.turn];
    last.ruling = drop.penalty > 0 || last.ruling == Ruling::play_on ? drop.ruling : last.ruling;
    last.penalty += drop.penalty;
    ball.lie = drop.lie;
    ball.strokes += drop.penalty;
    ball.penalties += drop.penalty;
    share_ball(round, round.turn);
    return with_next_turn(std::move(round));
}

}  // namespace lipout
