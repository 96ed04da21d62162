#include <lipout/play/strokes_gained.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace lipout {
namespace {

// Broadie, "Assessing golfer performance on the PGA TOUR", Interfaces 42 (2012).
constexpr std::array<double, 14> tour_yards{20,  40,  60,  100, 140, 180, 220,
                                            260, 300, 360, 420, 480, 540, 600};
constexpr std::array tour_from_fairway{2.40, 2.60, 2.70, 2.80, 2.91, 3.08, 3.32,
                                       3.58, 3.78, 3.95, 4.19, 4.42, 4.66, 4.89};
constexpr std::array tour_from_rough{2.59, 2.78, 2.91, 3.02, 3.15, 3.31, 3.53,
                                     3.74, 3.90, 4.11, 4.40, 4.68, 4.96, 5.25};
constexpr std::array tour_from_sand{2.53, 2.82, 3.15, 3.23, 3.22, 3.40, 3.70,
                                    3.93, 4.04, 4.41, 4.83, 5.25, 5.68, 6.10};
/// From 100 yards on.
constexpr std::array tour_from_tee{2.92, 2.97, 3.05, 3.17, 3.45, 3.71,
                                   3.92, 4.02, 4.28, 4.65, 4.82};
constexpr std::array<double, 14> tour_feet{0, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 60, 90};
constexpr std::array tour_putts{1.00, 1.01, 1.05, 1.14, 1.26, 1.34, 1.50,
                                1.61, 1.78, 1.87, 1.98, 2.06, 2.21, 2.36};

/// Straight lines between the entries, and on past the last.
double read_table(std::span<const double> keys, std::span<const double> values, double key) {
    const auto next = static_cast<std::size_t>(
        std::lower_bound(keys.begin() + 1, keys.end() - 1, key) - keys.begin());
    return std::lerp(values[next - 1], values[next],
                     (key - keys[next - 1]) / (keys[next] - keys[next - 1]));
}

double putts_from(double metres) {
    return read_table(tour_feet, tour_putts, metres / unit::foot);
}

/// Inside the table's first entry, a lie costs as much more than a putt as it does there.
double strokes_off_green(std::span<const double> table, double metres) {
    const double nearest = tour_yards.front() * unit::yard;
    return metres >= nearest ? read_table(tour_yards, table, metres / unit::yard)
                             : table.front() - putts_from(nearest) + putts_from(metres);
}

double& part_for(StrokesGained& gained, const HolePlay& hole, const Lie& from, bool on_tee) {
    if (is_putting_surface(from.surface)) {
        return gained.putting;
    }
    if (on_tee && hole.par > 3) {
        return gained.off_the_tee;
    }
    const bool near = plan_distance(from.position, hole.cup) <= 50.0 * unit::yard;
    return near ? gained.around_the_green : gained.approach;
}

void add_gains(StrokesGained& gained, const HolePlay& hole, int player, double handicap) {
    const double from_the_tee = expected_strokes(handicap, SurfaceId::tee, hole.length_for(player));
    std::vector<const Stroke*> own;
    for (const Stroke& stroke : hole.strokes) {
        if (stroke.counts_for(player)) {
            own.push_back(&stroke);
        }
    }
    const auto on_tee = [&own](const Lie& lie) { return lie == own.front()->from; };
    const auto expected = [&](const Lie& lie) {
        return on_tee(lie)
                   ? from_the_tee
                   : expected_strokes(handicap, lie.surface, plan_distance(lie.position, hole.cup));
    };
    const PlayerBall& ball = hole.balls[player];
    int left = ball.strokes;
    for (std::size_t i = 0; i < own.size(); ++i) {
        const Lie& from = own[i]->from;
        const bool last = i + 1 == own.size();
        const Lie& next = last ? ball.lie : own[i + 1]->from;
        const double after = last && ball.status == BallStatus::holed ? 0.0 : expected(next);
        const int cost = 1 + own[i]->penalty;
        part_for(gained, hole, from, on_tee(from)) += expected(from) - after - cost;
        left -= cost;
        if (last && ball.status != BallStatus::holed) {  // The strokes that were never played.
            part_for(gained, hole, next, on_tee(next)) += after - left;
        }
    }
    if (own.empty()) {
        part_for(gained, hole, ball.lie, true) += from_the_tee - left;
    }
}

}  // namespace

double tour_strokes(SurfaceId surface, double metres) {
    const auto tee_yards = std::span(tour_yards).last(tour_from_tee.size());
    switch (surface) {
        case SurfaceId::green:
        case SurfaceId::carpet:
            return std::min(putts_from(metres), strokes_off_green(tour_from_fairway, metres));
        case SurfaceId::sand:
            return strokes_off_green(tour_from_sand, metres);
        case SurfaceId::rough:
        case SurfaceId::water:
        case SurfaceId::out_of_bounds:
            return strokes_off_green(tour_from_rough, metres);
        case SurfaceId::tee:
            if (metres >= tee_yards.front() * unit::yard) {
                return read_table(tee_yards, tour_from_tee, metres / unit::yard);
            }
            [[fallthrough]];
        default:
            return strokes_off_green(tour_from_fairway, metres);
    }
}

// Fitted to the computer's golfers, so that they gain about nothing on their own handicap.
double expected_strokes(double handicap, SurfaceId surface, double metres) {
    const double tour = tour_strokes(surface, metres);
    const double putting = 0.0105 * (tour - 1.0);
    const double striking = std::min(0.017 + 0.06 * (tour - 2.4), 0.042 + 0.018 * (tour - 2.4));
    const double for_each_stroke =
        is_putting_surface(surface) ? putting : std::max(striking, putting);
    return tour + for_each_stroke * (handicap - handicap_of(Skill::tour));
}

StrokesGained strokes_gained(const Round& round, int player, double handicap) {
    StrokesGained gained;
    for (const HolePlay& hole : round.holes) {
        if (!hole.balls[player].is_in_play()) {
            add_gains(gained, hole, player, handicap);
        }
    }
    return gained;
}

}  // namespace lipout
