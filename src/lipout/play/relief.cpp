#include <lipout/play/relief.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/routes.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace lipout {
namespace {

/// The last dry point on the way from `from` to `to`, if there is one.
std::optional<Vec3> last_dry_point(const World& world, Vec3 from, Vec3 to) {
    constexpr double spacing = 0.25;
    const int steps = 1 + static_cast<int>(distance(plan(from), plan(to)) / spacing);
    for (int step = steps; step >= 0; --step) {
        const auto ground = world.ground_near(mix(from, to, static_cast<double>(step) / steps));
        if (ground && ground->surface != SurfaceId::water) {
            return ground->position;
        }
    }
    return std::nullopt;
}

/// In mini-golf a lost ball is always putted again from where it was.
Lie lie_after_water(const BakedCourse& course, Vec3 cup, const Lie& from, const Outcome& outcome) {
    if (course.course.kind == CourseKind::minigolf) {
        return from;
    }
    return drop_near(course.world, entry_point(course.world, from, outcome), cup).value_or(from);
}

/// The first place that is `on_sand` or not, as asked, going back from `point` away from the cup.
std::optional<Lie> back_on_line(const World& world, Vec3 point, Vec3 cup, bool on_sand) {
    const Vec3 back = heading_vector(heading_of(plan(point - cup)));
    for (int metres = 3; metres < 120; ++metres) {
        // From the sky down, for the way out of a pit or a cave is on top.
        const auto top = world.ground_at(plan(point + static_cast<double>(metres) * back));
        const auto lie = top ? lie_near(world, top->position) : std::nullopt;
        if (lie && (lie->surface == SurfaceId::sand) == on_sand && is_playable(world, *lie) &&
            has_a_shot(world, *lie, cup)) {
            return lie;
        }
    }
    return std::nullopt;
}

/// Rules 19.2c and 19.3a: within two club-lengths, and in the bunker if that is where it lies.
std::optional<Lie> beside_unplayable(const World& world, const Lie& lie, Vec3 cup) {
    constexpr double two_club_lengths = 2.3;
    const double ahead = heading_of(plan(cup - lie.position));
    std::optional<Lie> best;
    for (const double turn : {90.0, -90.0, 135.0, -135.0, 180.0}) {
        const Vec3 way = heading_vector(ahead + turn * unit::degree);
        const auto place = lie_near(world, lie.position + two_club_lengths * way);
        if (!place || !is_playable(world, *place) ||
            (place->surface == SurfaceId::sand) != (lie.surface == SurfaceId::sand)) {
            continue;
        }
        if (has_a_shot(world, *place, cup)) {
            return place;
        }
        best = best.value_or(*place);
    }
    return best;
}

/// Of the player whose turn it is, in the hole's strokes.
std::vector<std::size_t> own_strokes(const Round& round) {
    std::vector<std::size_t> own;
    for (std::size_t i = 0; i < round.hole().strokes.size(); ++i) {
        if (round.hole().strokes[i].player == round.turn) {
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

}  // namespace

Vec3 entry_point(const World& world, const Lie& from, const Outcome& outcome) {
    if (const auto rolled_in = last_dry_point(world, outcome.landing, outcome.finish)) {
        return *rolled_in;
    }
    return last_dry_point(world, from.position, outcome.landing).value_or(from.position);
}

bool has_a_shot(const World& world, const Lie& lie, Vec3 target) {
    constexpr double rise = 0.55;  // Per metre: 29°.
    const Vec2 way = plan(target - lie.position);
    const double ahead = std::min(15.0, length(way) / 2.0);
    return !world.raycast(lie.position,
                          lie.position + ahead * (heading_vector(heading_of(way)) + rise * up));
}

bool is_holed(const BakedHole& hole, const Outcome& outcome) {
    return outcome.ending == Ending::holed &&
           distance(plan(outcome.finish), plan(hole.cup)) <= cup_radius;
}

Verdict judge(const BakedCourse& course, const BakedHole& hole, const Lie& from,
              const Outcome& outcome) {
    const World& world = course.world;
    switch (outcome.ending) {
        case Ending::rest:
            if (has_left_its_lane(course, hole, from, outcome)) {
                return {Ruling::out_of_bounds, 1, from};
            }
            return {Ruling::play_on, 0, lie_at_rest(world, outcome)};
        case Ending::water:
            return {Ruling::water, 1, lie_after_water(course, hole.cup, from, outcome)};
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
    return {Ruling::free_drop, 0, playable_lie_near(world, outcome.finish).value_or(from)};
}

std::string_view describe(DropKind kind) {
    constexpr std::array<std::string_view, 5> texts{
        "Drop beside it", "Drop back on the line", "Drop behind the bunker",
        "Play again from the last place", "Go back to the tee"};
    return texts[static_cast<std::size_t>(kind)];
}

std::vector<Drop> drops_on_offer(const Round& round, const BakedCourse& course) {
    const std::vector<std::size_t> own = own_strokes(round);
    if (own.empty() || round.ball().status != BallStatus::in_play) {
        return {};
    }
    const World& world = course.world;
    const Vec3 cup = round.hole().cup;
    const Lie& lie = round.ball().lie;
    const Stroke& last = round.hole().strokes[own.back()];
    const bool wet = last.ruling == Ruling::water;
    const int penalty = wet ? 0 : 1;

    std::vector<Drop> drops;
    const auto offer = [&](DropKind kind, const std::optional<Lie>& place, int strokes) {
        if (place && is_playable(world, *place)) {
            drops.push_back({kind, *place, strokes});
        }
    };
    if (course.course.kind == CourseKind::golf) {
        const Vec3 point = wet ? entry_point(world, last.from, last.outcome) : lie.position;
        const bool in_sand = !wet && lie.surface == SurfaceId::sand;
        offer(DropKind::beside,
              wet ? drop_near(world, point, cup) : beside_unplayable(world, lie, cup), penalty);
        offer(DropKind::back_on_line, back_on_line(world, point, cup, in_sand), penalty);
        if (in_sand) {
            offer(DropKind::behind_bunker, back_on_line(world, point, cup, false), 2);
        }
    }
    offer(DropKind::previous_place, last.from, penalty);
    const bool stuck = drops.size() < 2 || !has_a_shot(world, last.from, cup);
    if (drops.empty() || (own.size() > 1 && stuck)) {
        drops.push_back({DropKind::tee, round.hole().strokes[own.front()].from, 1});
    }
    return drops;
}

Round after_drop(Round round, const Drop& drop) {
    const std::vector<std::size_t> own = own_strokes(round);
    LIPOUT_ASSERT(!own.empty());
    HolePlay& play = round.holes[round.current];
    Stroke& last = play.strokes[own.back()];
    PlayerBall& ball = play.balls[round.turn];
    last.ruling = drop.penalty > 0 ? Ruling::unplayable : last.ruling;
    last.penalty += drop.penalty;
    ball.lie = drop.lie;
    ball.strokes += drop.penalty;
    ball.penalties += drop.penalty;
    return with_next_turn(std::move(round));
}

}  // namespace lipout
