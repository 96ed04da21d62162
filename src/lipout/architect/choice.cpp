#include <lipout/architect/choice.hpp>

#include <lipout/play/ability.hpp>
#include <lipout/play/caddie.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {

TeeShotPlan best_tee_shot(const BakedCourse& course, int hole, const Bag& bag, double handicap,
                          std::uint64_t seed) {
    const PlayingConditions calm{.wind_speed = 0.0, .gusts = 0.0};
    const BakedCourse today = prepared(course, calm, seed);
    const Round round = start_round(
        today,
        {.players = {{.handicap = handicap}}, .holes = {hole}, .seed = seed, .conditions = calm});
    const Advice advice = advise(round, today, bag, scatter_of(handicap), {.threads = 1});

    std::vector<Vec2> line(today.holes[hole].line.size());
    std::ranges::transform(today.holes[hole].line, line.begin(), plan);
    const Vec2 finish = plan(advice.path.back().position);
    const PolylinePoint nearest = nearest_on_polyline(line, finish);
    const Vec2 leg = line[nearest.segment + 1] - line[nearest.segment];
    return {
        .aside = cross_2d(normalize(leg), finish - nearest.position),
        .lays_up = bag.reach(advice.swing).total < 0.9 * bag.reach({.club = Club::driver}).total};
}

bool plans_differ(const TeeShotPlan& first, const TeeShotPlan& second) {
    constexpr double half_a_fairway = 18.0;
    return first.lays_up != second.lays_up ||
           std::abs(first.aside - second.aside) >= half_a_fairway;
}

}  // namespace lipout
