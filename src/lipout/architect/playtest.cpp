#include <lipout/architect/playtest.hpp>

#include <lipout/core/batches.hpp>
#include <lipout/core/indices.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/play/rating.hpp>

#include <algorithm>
#include <string>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t jobs_between_reports = 3;  // For each thread.

TestScores play_once(const BakedCourse& course, int hole, const TestGolfer& golfer, const Bag& bag,
                     std::uint64_t seed) {
    const Player player{.handicap = golfer.handicap, .tees = std::string(golfer.tees)};
    Round round = start_round(course, {{player}, {hole}, seed, {.pick_up = true}});
    round.holes.front().most_strokes = 2 * round.hole().par + 2;
    round = autoplay(std::move(round), course, bag,
                     {.strategy = Strategy::golfer, .threads = 1, .handicap = golfer.handicap});
    const auto in_sand =
        std::ranges::count(round.hole().strokes, SurfaceId::sand,
                           [](const Stroke& stroke) { return stroke.from.surface; });
    return {static_cast<double>(round.ball().strokes), static_cast<double>(round.ball().penalties),
            static_cast<double>(in_sand), round.ball().has_holed_out() ? 0.0 : 1.0};
}

}  // namespace

HoleVerdict verdict_on(const BakedHole& hole, const HoleTrial& trial) {
    const TestScores& scratch = trial.scores[scratch_tester];
    const TestScores& bogey = trial.scores[bogey_tester];
    const HoleRating usual = rating_by_length(hole.length);
    const auto worst = [&trial](double TestScores::*figure) {
        return std::ranges::max(trial.scores, {}, figure).*figure;
    };
    if (worst(&TestScores::unfinished) > 0.15) {
        return HoleVerdict::unplayable;
    }
    if (worst(&TestScores::penalties) > 0.55 || scratch.strokes > usual.scratch + 0.75 ||
        bogey.strokes > usual.bogey + 1.25) {
        return HoleVerdict::unfair;
    }
    const double trouble = worst(&TestScores::in_sand) + worst(&TestScores::penalties);
    return !trial.poses_choice && trouble < 0.1 && (hole.par > 3 || scratch.strokes < hole.par)
               ? HoleVerdict::dull
               : HoleVerdict::sound;
}

Playtesters::Playtesters(const BakedCourse& course, int threads) : threads_(threads) {
    const Air air = still(air_on_hole(course, {}, 0, 0, 0));
    bags_.reserve(test_golfers.size());
    for (const TestGolfer& golfer : test_golfers) {
        bags_.emplace_back(turf_of(course, {}), SurfaceId::green, stock_shots(golfer.handicap),
                           ClubSet{}, air);
    }
}

void Playtesters::find_choices(const BakedCourse& course, std::span<const int> holes,
                               TeeShotSearch search, std::uint64_t seed,
                               std::span<HoleTrial> trials, const Progress& progress) const {
    const std::array<BaggedGolfer, 2> pair{
        {{bags_[scratch_tester], test_golfers[scratch_tester].handicap},
         {bags_[bogey_tester], test_golfers[bogey_tester].handicap}}};
    in_batches(holes.size(), threads_, jobs_between_reports, "Weighing the tee shots", progress,
               [&](std::size_t i) {
                   const auto differ_on = [&](int day) {
                       return tee_shot_choice(course, holes[i], pair, search, Rng(seed, day).bits())
                           .matters();
                   };
                   const auto holds = [&] {
                       const bool first = differ_on(0);
                       if (search == TeeShotSearch::quick) {
                           return first && differ_on(1);
                       }
                       return first == differ_on(1) ? first : differ_on(2);
                   };
                   trials[holes[i]].poses_choice = course.holes[holes[i]].par > 3 && holds();
               });
}

void Playtesters::play(const BakedCourse& course, std::span<const int> holes, std::uint64_t seed,
                       std::span<HoleTrial> trials, const Progress& progress) const {
    std::vector<std::vector<HoleTrial>> days(test_days, std::vector<HoleTrial>(holes.size()));
    in_batches(days.size(), threads_, jobs_between_reports, "Playing the holes", progress,
               [&](std::size_t day) {
                   const std::uint64_t days_seed = Rng(seed, day).bits();
                   BakedCourse today = prepared(course, {}, days_seed);
                   for (std::size_t i = 0; i < holes.size(); ++i) {
                       today.world = today.world.with_cup({.centre = today.holes[holes[i]].cup});
                       for (std::size_t golfer = 0; golfer < test_golfers.size(); ++golfer) {
                           days[day][i].scores[golfer] =
                               play_once(today, holes[i], test_golfers[golfer], bags_[golfer],
                                         days_seed + golfer);
                       }
                   }
               });
    for (std::size_t i = 0; i < holes.size(); ++i) {
        for (std::size_t golfer = 0; golfer < test_golfers.size(); ++golfer) {
            for (double TestScores::*figure : {&TestScores::strokes, &TestScores::penalties,
                                               &TestScores::in_sand, &TestScores::unfinished}) {
                double sum = 0.0;
                for (const std::vector<HoleTrial>& day : days) {
                    sum += day[i].scores[golfer].*figure;
                }
                trials[holes[i]].scores[golfer].*figure = sum / test_days;
            }
        }
    }
}

std::vector<HoleTrial> playtest(const BakedCourse& course, std::uint64_t seed, int threads,
                                const Progress& progress) {
    const std::vector<int> holes = indices_below(course.holes.size());
    std::vector<HoleTrial> trials(holes.size());
    const Playtesters testers(course, threads);
    testers.find_choices(course, holes, TeeShotSearch::caddie, seed, trials,
                         stretch_of(progress, 0.0, 0.3));
    testers.play(course, holes, seed, trials, stretch_of(progress, 0.3, 1.0));
    return trials;
}

}  // namespace lipout
