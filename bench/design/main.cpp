// Usage: design_bench [FIRST_SEED [LAST_SEED [CADDIE_EVERY]]]
// Designs a course on invented land for each seed, in each climate in turn, and checks it afresh.
// Its time is set beside that of rating the same course, which is as much play with no design.

#include <lipout/architect/design.hpp>
#include <lipout/architect/land.hpp>
#include <lipout/core/indices.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/play/rating.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

namespace lipout {
namespace {

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// In five rounds from the back tees.
std::ptrdiff_t holes_a_bogey_golfer_gives_up(const BakedCourse& course) {
    const Bag bag(course, stock_shots(20.0), {}, still(air_on_hole(course, {}, 0, 0, 0)));
    std::ptrdiff_t count = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const BakedCourse today = prepared(course, {}, seed);
        const Round round = autoplay(start_round(today, {{{.handicap = 20.0}}, {}, seed}), today,
                                     bag, {.strategy = Strategy::golfer, .handicap = 20.0});
        count += std::ranges::count_if(
            round.holes, [](const HolePlay& hole) { return !hole.balls[0].has_holed_out(); });
    }
    return count;
}

/// The choices that the caddie finds on days of its own, and the seconds that a rating takes.
std::string slow_checks(const BakedCourse& course) {
    const std::vector<int> holes = indices_below(course.holes.size());
    std::vector<HoleTrial> trials(holes.size());
    Playtesters(course, 0).find_choices(course, holes, TeeShotSearch::caddie,
                                        std::uint64_t{1} << 32U, trials);
    const double start = processor_seconds();
    static_cast<void>(rate_course(course));
    return fmt::format("{:>8}{:>9.1f}", std::ranges::count(trials, true, &HoleTrial::poses_choice),
                       processor_seconds() - start);
}

void measure(std::uint32_t seed, bool in_full) {
    const auto climate = static_cast<Climate>(seed % climate_names.size());
    const double start = processor_seconds();
    const Design design = design_course(invented_site(climate, seed), {.seed = seed});
    const double seconds = processor_seconds() - start;
    const BakedCourse course = bake(design.course);
    int par = 0;
    double walked = 0.0;
    for (std::size_t i = 0; i < course.holes.size(); ++i) {
        par += course.holes[i].par;
        walked += i > 0 ? distance(course.holes[i - 1].cup, course.holes[i].tee) : 0.0;
    }
    fmt::print("{:>4} {:<9}{:>6}{:>5}{:>7.0f}{:>9.0f}{:>7}{:>6}{:>9}{:>9.1f}{}\n", seed,
               name_of(climate), course.holes.size(), par, walked / 17.0, design.earth_moved,
               check_course(course).size(), design.notes.size(),
               holes_a_bogey_golfer_gives_up(course), seconds, in_full ? slow_checks(course) : "");
    std::fflush(stdout);
}

}  // namespace
}  // namespace lipout

int main(int count, char** words) {
    const auto argument = [&](int place, int usual) {
        return place < count ? std::stoi(words[place]) : usual;
    };
    fmt::print(
        "seed climate   holes  par walk_m earth_m3 faults notes given_up design_s choices "
        "rating_s\n");
    for (int seed = argument(1, 1); seed <= argument(2, 50); ++seed) {
        lipout::measure(seed, seed % argument(3, 5) == 0);
    }
}
