#include <lipout/play/rating.hpp>

#include <lipout/core/batches.hpp>
#include <lipout/core/indices.hpp>
#include <lipout/core/units.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/text/numbers.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr double slope_per_stroke = 5.381;  // Of the bogey rating over the course rating, for men.

constexpr std::size_t most_holes_rated = 144;
constexpr std::array rating_skills{Skill::scratch, Skill::bogey};

/// For each golfer: 48 on 18 holes from three tees, and about as much work on any other course.
int rounds_to_rate(const BakedCourse& course) {
    const auto tees = static_cast<int>(course.holes.size() * course.tee_sets.size());
    return std::clamp(48 * 54 / std::max(tees, 1), 12, 96);
}

/// By set, then by hole, then by `rating_skills`.
using Scores = std::vector<std::vector<std::array<int, 2>>>;

/// A hole counts for a handicap as at most a net double bogey.
int score_on(const BakedCourse& course, const Bag& bag, const RoundSetup& setup, Skill skill) {
    Round round = start_round(course, setup);
    HolePlay& hole = round.holes.front();
    hole.most_strokes = hole.par + (skill == Skill::bogey ? 3 : 2);
    return autoplay(std::move(round), course, bag, {skill, Strategy::golfer, 1}).ball().strokes;
}

/// Every set meets the same pins, wind and errors, so that luck does not decide between them.
Scores scores_on_day(const BakedCourse& usual, std::span<const Bag> bags, std::uint64_t seed) {
    BakedCourse course = prepared(usual, {}, seed);
    Scores scores(course.tee_sets.size());
    for (int index = 0; index < std::ssize(course.holes); ++index) {
        const BakedHole& hole = course.holes[index];
        course.world = course.world.with_cup({.centre = hole.cup});
        for (std::size_t set = 0; set < scores.size(); ++set) {
            if (set > 0 && tee_of(hole, set).position == tee_of(hole, set - 1).position) {
                scores[set].push_back(scores[set - 1].back());
                continue;
            }
            std::array<int, 2>& pair = scores[set].emplace_back();
            for (std::size_t golfer = 0; golfer < pair.size(); ++golfer) {
                const Skill skill = rating_skills[golfer];
                const RoundSetup setup{{{.computer = skill, .tees = course.tee_sets[set].name}},
                                       {index},
                                       seed,
                                       {.pick_up = true}};
                pair[golfer] = score_on(course, bags[golfer], setup, skill);
            }
        }
    }
    return scores;
}

/// An index is the mean of the best 8 rounds of 20, which for a normal spread lies 0.93 deviations
/// under the mean of all. This is one hole's share of that, in a round of 18 like it.
double in_better_rounds(const std::vector<Scores>& days, std::size_t set, std::size_t hole,
                        std::size_t golfer) {
    const auto count = static_cast<double>(days.size());
    double mean = 0.0;
    double square = 0.0;
    for (const Scores& day : days) {
        const double strokes = day[set][hole][golfer];
        mean += strokes / count;
        square += strokes * strokes / count;
    }
    return mean - 0.93 * std::sqrt(std::max(square - mean * mean, 0.0) / 18.0);
}

/// Shifts the holes alike until they add up to what the card says.
void fit_to_card(std::vector<HoleRating>& holes, const TeeSet& set) {
    const auto count = static_cast<double>(holes.size());
    HoleRating mean;
    for (const HoleRating& hole : holes) {
        mean.scratch += hole.scratch / count;
        mean.bogey += hole.bogey / count;
    }
    const double scratch = set.rating ? *set.rating / count : mean.scratch;
    const double gap = set.slope ? *set.slope / slope_per_stroke / 18.0 : mean.bogey - mean.scratch;
    for (HoleRating& hole : holes) {
        hole.scratch += scratch - mean.scratch;
        hole.bogey += scratch + gap - mean.bogey;
    }
}

bool states_stroke_index(const BakedCourse& course) {
    return std::ranges::all_of(course.holes,
                               [](const BakedHole& hole) { return hole.stroke_index.has_value(); });
}

/// Rules of Handicapping, Appendix E: by how far the two golfers are over par, and for 18 holes
/// with the odd numbers going out and the even ones coming in. A number that is stated is kept.
std::vector<int> stroke_index_of(const BakedCourse& course, const CourseRating& rating) {
    const auto count = static_cast<int>(course.holes.size());
    std::vector<int> order = indices_below(course.holes.size());
    std::ranges::stable_sort(order, std::greater{}, [&](int hole) {
        double over = 0.0;
        for (const std::vector<HoleRating>& set : rating.tees) {
            over += set[hole].scratch + set[hole].bogey - 2.0 * course.holes[hole].par;
        }
        return over;
    });
    const bool by_nines = count == 18 && std::ranges::count(course.holes, std::optional<int>(),
                                                            &BakedHole::stroke_index) == count;
    std::vector<int> indices(count);
    std::ranges::transform(course.holes, indices.begin(),
                           [](const BakedHole& hole) { return hole.stroke_index.value_or(0); });
    for (const int hole : order) {
        int next = by_nines && hole >= 9 ? 2 : 1;
        while (indices[hole] == 0 && std::ranges::count(indices, next) > 0) {
            next += by_nines ? 2 : 1;
        }
        indices[hole] = indices[hole] == 0 ? next : indices[hole];
    }
    return indices;
}

CourseRating rating_from(const BakedCourse& course,
                         const std::function<HoleRating(std::size_t set, std::size_t hole)>& rate) {
    CourseRating rating;
    for (std::size_t set = 0; set < course.tee_sets.size(); ++set) {
        std::vector<HoleRating>& holes = rating.tees.emplace_back();
        for (std::size_t hole = 0; hole < course.holes.size(); ++hole) {
            holes.push_back(rate(set, hole));
        }
        fit_to_card(holes, course.tee_sets[set]);
    }
    rating.stroke_index = stroke_index_of(course, rating);
    return rating;
}

}  // namespace

CourseRating rate_course(const BakedCourse& course, int threads, const Progress& progress) {
    if (!needs_simulation(course)) {
        return rating_by_length(course);
    }
    const Air air = air_on_hole(course, {}, 0, 0, 0);
    std::vector<Bag> bags;
    bags.reserve(rating_skills.size());
    for (const Skill skill : rating_skills) {
        bags.emplace_back(prepared(course, {}, 0), stock_shots(handicap_of(skill)), ClubSet{}, air);
    }
    std::vector<Scores> days(rounds_to_rate(course));
    in_batches(days.size(), threads, 1, "Rating the course", progress,
               [&](std::size_t day) { days[day] = scores_on_day(course, bags, 1 + day); });
    return rating_from(course, [&days](std::size_t set, std::size_t hole) {
        return HoleRating{rounded(in_better_rounds(days, set, hole, 0), 3),
                          rounded(in_better_rounds(days, set, hole, 1), 3)};
    });
}

CourseRating rating_by_length(const BakedCourse& course) {
    return rating_from(course, [&course](std::size_t set, std::size_t hole) {
        return rating_by_length(tee_of(course.holes[hole], set).length);
    });
}

// The USGA's yardage ratings for men, over 18 holes.
HoleRating rating_by_length(double metres) {
    const double yards = metres / unit::yard;
    return {yards / 220.0 + 40.9 / 18.0, yards / 160.0 + 50.7 / 18.0};
}

bool needs_simulation(const BakedCourse& course) {
    const bool states_all =
        states_stroke_index(course) && std::ranges::all_of(course.tee_sets, [](const TeeSet& set) {
            return set.rating && set.slope;
        });
    return course.course.kind == CourseKind::golf && !states_all &&
           course.holes.size() <= most_holes_rated;
}

TeeRating with_figures(TeeRating tees, std::span<const HoleRating> holes) {
    HoleRating sum;
    for (const HoleRating& hole : holes) {
        sum.scratch += hole.scratch;
        sum.bogey += hole.bogey;
    }
    const double in_eighteen = 18.0 / static_cast<double>(std::max<std::size_t>(holes.size(), 1));
    tees.rating = rounded(sum.scratch, 1);
    tees.slope = static_cast<int>(std::clamp(
        std::round(slope_per_stroke * in_eighteen * (sum.bogey - sum.scratch)), 55.0, 155.0));
    return tees;
}

TeeRating tee_rating(const CourseRating& rating, const BakedCourse& course, std::size_t set,
                     std::span<const int> holes) {
    const std::vector<int> all = indices_below(course.holes.size());
    TeeRating tees;
    std::vector<HoleRating> played;
    for (const int hole : holes.empty() ? all : holes) {
        tees.par += course.holes[hole].par;
        tees.stroke_index.push_back(rating.stroke_index[hole]);
        played.push_back(rating.tees[set][hole]);
    }
    return with_figures(std::move(tees), played);
}

}  // namespace lipout
