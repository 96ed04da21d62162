#include <lipout/play/caddie.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/candidates.hpp>
#include <lipout/play/drop_places.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

// The search: gather candidates, race them by successive halving (Karnin, Koren and Somekh 2013),
// polish the leaders' aim and power, and pick between those and the unpolished one on fresh slips.

namespace lipout {
namespace {

struct Heat {
    std::size_t candidates = 0;
    int tries = 0;  ///< In all, for each candidate; like the counts below, for each unit of effort.
};

constexpr std::array<Heat, 3> heats{{{40, 6}, {14, 14}, {6, 24}}};
constexpr int polishing_tries = heats.back().tries;
constexpr int final_tries = 60;
constexpr int cloud_tries = 100;

void keep_best(std::vector<Candidate>& candidates, std::size_t count) {
    std::stable_sort(
        candidates.begin(), candidates.end(),
        [](const Candidate& a, const Candidate& b) { return a.strokes() < b.strokes(); });
    candidates.resize(std::min(candidates.size(), count));
}

/// Every aimed candidate, and the random ones that do best when hit truly.
std::vector<Candidate> starters(Trials& trials, std::vector<Candidate> candidates,
                                const Thinking& thinking, Rng& rng) {
    // Rebounds make mini-golf a search for a needle, and golf mostly a matter of fine tuning.
    const int count = trials.course().course.kind == CourseKind::minigolf ? 700 : 260;
    std::vector<Candidate> others =
        random_candidates(trials, thinking.now, count * thinking.effort, rng);
    trials.try_truly(others);
    keep_best(others, heats.front().candidates - candidates.size());
    for (const Candidate& other : others) {
        candidates.push_back(other.untried());
    }
    return candidates;
}

/// `step` is a turn in radians, and a share more power.
Candidate nudged(const Candidate& candidate, Vec2 step) {
    Candidate next = candidate.untried();
    next.swing.heading += step.x;
    next.swing.power = std::min(next.swing.power * (1.0 + step.y), 1.0);
    return next;
}

/// Where the parabola through the values at -1, 0 and 1 is least, within two steps.
double lowest_point(double before, double here, double after) {
    const double bend = std::max(before - 2.0 * here + after, 1e-9);
    return std::clamp((before - after) / (2.0 * bend), -2.0, 2.0);
}

constexpr int candidates_in_a_polish = 5;

/// One step of Newton's method on the aim and the power, or the best candidate that it met on the
/// way.
Candidate polished(Trials& trials, const Candidate& candidate, double fineness) {
    const bool putt = candidate.swing.kind == SwingKind::putt;
    const Vec2 step =
        (putt ? Vec2{1.0 * unit::degree, 0.08} : Vec2{2.0 * unit::degree, 0.04}) / fineness;
    std::vector<Candidate> near{candidate, nudged(candidate, {-step.x, 0.0}),
                                nudged(candidate, {step.x, 0.0}), nudged(candidate, {0.0, -step.y}),
                                nudged(candidate, {0.0, step.y})};
    trials.try_with_slips(near, candidate.tries);
    const Vec2 lowest{lowest_point(near[1].strokes(), candidate.strokes(), near[2].strokes()),
                      lowest_point(near[3].strokes(), candidate.strokes(), near[4].strokes())};
    near.push_back(nudged(candidate, step * lowest));
    trials.try_with_slips(near, candidate.tries);
    keep_best(near, 1);
    return near.front();
}

/// The two leaders polished for as long as the shots last, after the winner as it was.
std::vector<Candidate> finalists(Trials& trials, std::vector<Candidate> leaders, int effort) {
    const Candidate winner = leaders.front();
    const int finals = static_cast<int>(leaders.size() + 1) * final_tries + cloud_tries;
    const int spare = effort * (shots_per_effort - finals) - trials.shots() - 1;
    const int polishes = spare / (effort * candidates_in_a_polish * polishing_tries);
    for (int i = 0; i < polishes; ++i) {
        const int pass = i / static_cast<int>(leaders.size());
        Candidate& leader = leaders[i % leaders.size()];
        leader = polished(trials, leader, 1.0 + 0.5 * pass);
    }
    leaders.insert(leaders.begin(), winner);
    for (Candidate& candidate : leaders) {
        candidate = candidate.untried();
    }
    return leaders;
}

/// A short putt that never misses in trials, if one of `aimed` is such: nothing can beat it.
std::optional<Candidate> tap_in(Trials& trials, std::vector<Candidate> aimed, int effort) {
    constexpr double longest = 1.2;  // Metres.
    if (distance(trials.lie().position, trials.hole().cup) > longest) {
        return std::nullopt;
    }
    aimed.resize(std::min<std::size_t>(aimed.size(), 3));
    trials.try_with_slips(aimed, effort * final_tries);
    keep_best(aimed, 1);
    return aimed.front().strokes() == 1.0 ? std::optional(aimed.front()) : std::nullopt;
}

Candidate best_plan(Trials& trials, const Thinking& thinking, Rng rng) {
    const int effort = thinking.effort;
    std::vector<Candidate> candidates = aimed_candidates(trials, thinking.now);
    if (const std::optional<Candidate> sure = tap_in(trials, candidates, effort)) {
        return *sure;
    }
    candidates = starters(trials, std::move(candidates), thinking, rng);
    for (std::size_t heat = 0; heat < heats.size(); ++heat) {
        trials.try_with_slips(candidates, effort * heats[heat].tries);
        keep_best(candidates, heat + 1 < heats.size() ? heats[heat + 1].candidates : 2);
    }
    candidates = finalists(trials, std::move(candidates), effort);
    trials.renew_slips();
    trials.try_with_slips(candidates, effort * final_tries);
    keep_best(candidates, 1);
    return candidates.front();
}

/// As a player would set it: a putt on the finest scale that leaves some of the meter to spare.
Swing as_played(const Bag& bag, Swing swing) {
    swing.heading = std::remainder(swing.heading, 2.0 * pi);
    if (swing.kind == SwingKind::putt) {
        return putt_of(bag, swing.heading, swing.power * bag.meter_length(swing));
    }
    return swing;
}

Fate fate_of(const Trials& trials, const Outcome& outcome) {
    if (is_holed(trials.hole(), outcome)) {
        return Fate::holed;
    }
    if (trials.outlook().is_lost(outcome)) {
        return Fate::out;
    }
    if (outcome.ending == Ending::water) {
        return Fate::water;
    }
    if (is_putting_surface(outcome.surface)) {
        const bool wrong =
            is_on_wrong_green(trials.course().world, outcome.finish, trials.hole().cup);
        return wrong ? Fate::fairway : Fate::green;
    }
    if (outcome.surface == SurfaceId::sand) {
        return Fate::sand;
    }
    const bool mown = outcome.surface == SurfaceId::fairway ||
                      outcome.surface == SurfaceId::fringe || outcome.surface == SurfaceId::tee;
    return mown ? Fate::fairway : Fate::rough;
}

}  // namespace

double Advice::chance_of(Fate fate) const {
    return static_cast<double>(std::ranges::count(cloud, fate, &CloudPoint::fate)) /
           static_cast<double>(std::max<std::size_t>(cloud.size(), 1));
}

Advice advise(const Round& round, const BakedCourse& course, const Bag& bag, const Scatter& scatter,
              const Thinking& thinking) {
    LIPOUT_ASSERT(thinking.effort > 0);
    Trials trials(round, course, bag, scatter, thinking.threads);
    Candidate best = best_plan(trials, thinking, stroke_rng(round, Chance::caddie));
    best.swing = as_played(bag, best.swing);
    Advice advice{.swing = best.swing, .time = best.time, .cycle = trials.cycle()};

    // The cloud is of further tries, so that it is not flattered by those that won the final.
    const int tries = best.tries + thinking.effort * cloud_tries;
    for (const Outcome& outcome : trials.try_with_slips({&best, 1}, tries)) {
        advice.cloud.push_back({outcome.finish, fate_of(trials, outcome)});
    }
    advice.strokes = best.strokes();
    advice.path = trials.true_shot(best).path;
    advice.shots = trials.shots();
    return advice;
}

}  // namespace lipout
