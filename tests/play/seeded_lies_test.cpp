#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/routes.hpp>
#include <lipout/play/suggestion.hpp>

#include "real_courses.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

// The referee plays by the rules and by brute force, and uses none of the suggestion's search.

namespace lipout {
namespace {

/// To the nearest point of the line of play, and from there along the line to the cup.
double metres_to_play(const BakedHole& hole, Vec3 ball) {
    double nearest = HUGE_VAL;
    double metres = 0.0;
    double beyond = 0.0;
    for (std::size_t i = hole.line.size() - 1; i > 0; --i) {
        const Vec2 end = plan(hole.line[i]);
        const Vec2 back = plan(hole.line[i - 1]) - end;
        const double share = std::clamp(dot(plan(ball) - end, back) / dot(back, back), 0.0, 1.0);
        if (const double away = distance(plan(ball), end + share * back); away <= nearest) {
            nearest = away;
            metres = away + share * length(back) + beyond;
        }
        beyond += length(back);
    }
    return metres;
}

/// Judges swings from one lie, hit truly at the start of the world's clock.
struct LieReferee {
    const CourseAndBag& place;
    Round round;
    std::optional<Routes> lane;  ///< In mini-golf.

    /// Among walls the nearest point of the drawn line may be in the next lane, so there the line
    /// of play is the way along the floor, by which the rules too tell that a ball is off its lane.
    [[nodiscard]] double metres_left(Vec3 ball) const {
        return lane ? lane->length_from(ball).value_or(HUGE_VAL)
                    : metres_to_play(current_hole(round, place.course), ball);
    }

    [[nodiscard]] bool approves(const Swing& swing) const {
        const Lie& lie = round.ball().lie;
        const Stroke stroke =
            play_stroke(round, place.course, swing.club, place.bag.launch(swing, lie)).stroke;
        const Outcome& outcome = stroke.outcome;
        if (outcome.ending != Ending::rest) {
            return is_holed(current_hole(round, place.course), outcome);
        }
        return metres_left(outcome.finish) < metres_left(lie.position) &&
               after_stroke(round, place.course, stroke).ball().penalties == 0;
    }
};

/// Every club and kind of swing, every 3° and at 12 powers; the putter at each of its scales.
bool approves_any_swing(const LieReferee& referee) {
    std::vector<Swing> swings;
    swings.reserve(putt_scales.size() + club_count * swing_kind_count);
    for (const double scale : putt_scales) {
        swings.push_back({.club = Club::putter, .kind = SwingKind::putt, .putt_scale = scale});
    }
    for (std::size_t i = 0; i < club_count * swing_kind_count; ++i) {
        const Swing swing{static_cast<Club>(i / swing_kind_count),
                          static_cast<SwingKind>(i % swing_kind_count)};
        if (!referee.lane && swing.club != Club::putter && can_play(swing.club, swing.kind)) {
            swings.push_back(swing);
        }
    }
    for (Swing swing : swings) {
        for (int step = 0; step < 120 * 12; ++step) {
            swing.heading = (step % 120) * 3.0 * unit::degree;
            swing.power = std::ceil((step + 1) / 120.0) / 12.0;
            if (referee.approves(swing)) {
                return true;
            }
        }
    }
    return false;
}

/// Anywhere that a ball can lie within `spread` metres of a hole's line; a third are by the cup.
LieReferee seeded_lie(const CourseAndBag& place, double spread, Rng rng) {
    const int index = rng.below(static_cast<int>(place.course.holes.size()));
    const BakedHole& hole = place.course.holes[index];
    std::optional<Routes> lane;
    if (place.course.course.kind == CourseKind::minigolf) {
        lane.emplace(place.course.world, hole);
    }
    Round round = place.on_tee(index + 1);
    while (true) {
        const int leg = rng.below(static_cast<int>(hole.line.size()) - 1);
        const double share = rng.uniform();
        const Vec3 on_line =
            rng.below(3) == 0 ? hole.cup : mix(hole.line[leg], hole.line[leg + 1], share);
        const Vec3 way = heading_vector(rng.uniform(0.0, 2.0 * pi));
        const auto lie = lie_near(place.course.world, on_line + spread * rng.uniform() * way);
        if (lie && is_playable(place.course.world, *lie) &&
            (!lane || lane->length_from(lie->position))) {
            round.holes[0].balls[0].lie = *lie;
            return {place, round, lane};
        }
    }
}

void expect_right_suggestions(const CourseAndBag& place, double spread, int lies) {
    int hopeless = 0;
    for (int seed = 0; seed < lies; ++seed) {
        const LieReferee referee = seeded_lie(place, spread, Rng(15, seed));
        const Round& round = referee.round;
        const Swing swing = rehearsed_shot(round, place.course, place.bag, 0.0).swing;
        if (!referee.approves(swing)) {
            const Vec3 ball = round.ball().lie.position;
            EXPECT_FALSE(approves_any_swing(referee)) << fmt::format(
                "lie {} on hole {}, at {}, {}", seed, round.hole().number, ball.x, ball.z);
            ++hopeless;
        }
    }
    EXPECT_LT(hopeless, lies / 20);  // Or the lies would prove little.
}

TEST(SeededLies, SuggestedSwingOnTheLinksIsNeverLostAndGetsNearer) {
    expect_right_suggestions(the_links(), 60.0, 500);
}

TEST(SeededLies, SuggestedPuttInMinigolfIsNeverLostAndGetsNearer) {
    expect_right_suggestions(the_gardens(), 1.5, 500);
}

}  // namespace
}  // namespace lipout
