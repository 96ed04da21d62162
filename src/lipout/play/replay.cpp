#include <lipout/play/replay.hpp>

#include <lipout/physics/simulate.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace lipout {
namespace {

/// Whether the cubic from the first state to the last stays by the path through all of them.
bool is_one_curve(std::span<const Ball> states) {
    constexpr double tolerance = 0.01;  // Metres.
    const auto strays_at = [&states](const Ball& state) {
        const Ball guess = between(states.front(), states.back(), state.time);
        return distance(guess.position, state.position) > tolerance;
    };
    // An impact lies on the cubic that ignores it, so look half-way between the states as well.
    const auto strays_between = [&](const Ball& a, const Ball& b) {
        return strays_at(b) || (b.time > a.time && strays_at(between(a, b, (a.time + b.time) / 2)));
    };
    return states.back().time > states.front().time &&
           std::ranges::adjacent_find(states, strays_between) == states.end();
}

/// Short decimals keep a saved round small.
Ball rounded_state(const Ball& state) {
    return {.position = glm::round(state.position * 1e3) / 1e3,
            .velocity = glm::round(state.velocity * 1e3) / 1e3,
            .time = std::round(state.time * 1e4) / 1e4};
}

bool has_cups_of(const BakedCourse& course, const Round& round) {
    return std::ranges::all_of(round.holes, [&course](const HolePlay& hole) {
        return std::cmp_less(hole.index, course.holes.size()) &&
               distance(course.holes[hole.index].cup, hole.cup) < cup_radius;
    });
}

}  // namespace

Shot simulate_stroke(const World& world, const Stroke& stroke) {
    const Ball ball = strike(stroke.from.position, stroke.launch, stroke.time);
    return simulate(with_flagsticks_for(world, stroke.from), stroke.air, ball);
}

std::vector<Ball> sketch_of(const Shot& shot) {
    constexpr std::size_t longest_run = 40;  // Bounds the work on a path of many states.
    std::vector<Ball> sketch;
    for (std::span<const Ball> rest = shot.path; !rest.empty();) {
        sketch.push_back(rounded_state(rest.front()));
        std::size_t next = 1;
        while (next + 1 < std::min(rest.size(), longest_run) &&
               is_one_curve(rest.first(next + 2))) {
            ++next;
        }
        rest = rest.subspan(next);
    }
    return sketch;
}

Shot replay_of(const World& world, const Stroke& stroke) {
    Shot shot = simulate_stroke(world, stroke);
    if (shot.outcome == stroke.outcome || stroke.sketch.empty()) {
        return shot;
    }
    return {.path = stroke.sketch, .outcome = stroke.outcome};
}

std::optional<BakedCourse> course_as_played(const BakedCourse& course, const Round& round) {
    BakedCourse seeded = prepared(course, round.setup.conditions, round.setup.seed);
    if (has_cups_of(seeded, round)) {
        return seeded;
    }
    BakedCourse as_it_is = course;
    as_it_is.world = course.world.with_turf(seeded.world.turf());
    as_it_is.daylight = seeded.daylight;
    return has_cups_of(course, round) ? std::optional(std::move(as_it_is)) : std::nullopt;
}

std::vector<Discrepancy> verify_round(const World& world, const Round& round) {
    std::vector<Discrepancy> found;
    for (int hole = 0; hole < std::ssize(round.holes); ++hole) {
        const std::vector<Stroke>& strokes = round.holes[hole].strokes;
        for (int stroke = 0; stroke < std::ssize(strokes); ++stroke) {
            const Outcome simulated = simulate_stroke(world, strokes[stroke]).outcome;
            if (simulated != strokes[stroke].outcome) {
                found.push_back({hole, stroke, simulated});
            }
        }
    }
    return found;
}

}  // namespace lipout
