#include <lipout/architect/choice.hpp>

#include <lipout/play/caddie.hpp>
#include <lipout/play/trials.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// One golfer on the tee. The arguments must outlive it.
class TeeShots {
public:
    TeeShots(const BakedCourse& course, RoundSetup setup, const BaggedGolfer& golfer)
        : course_(course),
          bag_(golfer.bag),
          scatter_(scatter_of(golfer.handicap)),
          drive_(bag_.reach({.club = Club::driver}).total) {
        setup.players = {{.handicap = golfer.handicap}};
        round_ = start_round(course, std::move(setup));
        std::ranges::transform(current_hole(round_, course).line, std::back_inserter(line_), plan);
    }

    [[nodiscard]] TeeShotPlan advised() const {
        const Advice advice = advise(round_, course_, bag_, scatter_, {.effort = 3, .threads = 1});
        return {aside_of(plan(advice.path.back().position)),
                bag_.reach(advice.swing).total / drive_};
    }

    /// By successive halving.
    [[nodiscard]] TeeShotPlan best_of_a_few() const {
        std::vector<TeeShotPlan> plans;
        for (const double share : {1.0, 0.9, 0.79}) {
            const int lines = share == 1.0 ? 3 : 1;
            for (int line = -lines; line <= lines; ++line) {
                plans.push_back({(share == 1.0 ? 9.0 : 11.0) * line, share});
            }
        }
        std::vector<Candidate> candidates;
        candidates.reserve(plans.size());
        for (const TeeShotPlan& shot : plans) {
            candidates.push_back({swing_for(shot)});
        }
        Trials trials(round_, course_, bag_, scatter_, 1);
        for (const int tries : {12, 28, 60}) {
            trials.try_with_slips(candidates, tries);
            std::ranges::stable_sort(candidates, {}, &Candidate::strokes);
            candidates.resize((candidates.size() + 1) / 2);
        }
        return *std::ranges::find(plans, candidates.front().swing,
                                  [this](const TeeShotPlan& shot) { return swing_for(shot); });
    }

    /// The strokes that `other` costs more than `own`, with the same errors for both.
    [[nodiscard]] double loss(const TeeShotPlan& own, const TeeShotPlan& other, int tries) const {
        Trials trials(round_, course_, bag_, scatter_, 1);
        trials.renew_slips();
        trials.renew_slips();  // The plans were chosen on the first two sets.
        std::array<Candidate, 2> pair{{{swing_for(own)}, {swing_for(other)}}};
        trials.try_with_slips(pair, tries);
        return pair[1].strokes() - pair[0].strokes();
    }

private:
    [[nodiscard]] double aside_of(Vec2 point) const {
        const PolylinePoint nearest = nearest_on_polyline(line_, point);
        const Vec2 leg = line_[nearest.segment + 1] - line_[nearest.segment];
        return cross_2d(normalize(leg), point - nearest.position);
    }

    [[nodiscard]] Swing swing_for(const TeeShotPlan& wanted) const {
        const double metres = std::min(wanted.share, 1.0) * drive_;
        Swing swing{.club = Club::driver, .heading = heading_of(line_[1] - line_[0])};
        for (int look = 0; look < 6; ++look) {
            const Vec2 finish = line_[0] + metres * plan(heading_vector(swing.heading));
            swing.heading += (wanted.aside - aside_of(finish)) / metres;
        }
        while (swing.club != Club::lob_wedge &&
               bag_.reach({.club = bag_.next_club(swing.club, 1)}).total > 0.98 * metres) {
            swing.club = bag_.next_club(swing.club, 1);
        }
        swing.power = std::min(metres / bag_.reach(swing).total, 1.0);
        return swing;
    }

    const BakedCourse& course_;
    const Bag& bag_;
    Scatter scatter_;
    double drive_;  ///< Metres, on level ground.
    Round round_;
    std::vector<Vec2> line_;
};

}  // namespace

bool TeeShotChoice::matters() const {
    return swap_cost >= 0.1 && (std::abs(plans[0].share - plans[1].share) >= 0.07 ||
                                std::abs(plans[0].aside - plans[1].aside) >= 12.0);
}

TeeShotChoice tee_shot_choice(const BakedCourse& course, int hole,
                              const std::array<BaggedGolfer, 2>& golfers, TeeShotSearch search,
                              std::uint64_t seed) {
    const RoundSetup setup{
        .holes = {hole}, .seed = seed, .conditions = {.wind_speed = 0.0, .gusts = 0.0}};
    const BakedCourse today = prepared(course, setup.conditions, seed);
    const TeeShots first(today, setup, golfers[0]);
    const TeeShots second(today, setup, golfers[1]);
    const bool is_quick = search == TeeShotSearch::quick;
    const std::array plans{is_quick ? first.best_of_a_few() : first.advised(),
                           is_quick ? second.best_of_a_few() : second.advised()};
    const int tries = is_quick ? 120 : 300;
    return {plans, first.loss(plans[0], plans[1], tries) + second.loss(plans[1], plans[0], tries)};
}

}  // namespace lipout
