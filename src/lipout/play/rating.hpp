#pragma once

#include <lipout/core/progress.hpp>
#include <lipout/course/bake.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace lipout {

/// What a scratch and a bogey golfer score on a hole in their better rounds.
struct HoleRating {
    double scratch = 0.0;
    double bogey = 0.0;

    bool operator==(const HoleRating&) const = default;
};

/// Our estimate for a simulator, and nothing official. Figures that the course states are kept.
struct CourseRating {
    std::vector<std::vector<HoleRating>> tees;  ///< By `BakedCourse::tee_sets`, then by hole.
    std::vector<int> stroke_index;              ///< By hole.

    bool operator==(const CourseRating&) const = default;
};

/// Goes up with any change that gives other ratings, so that those that were kept are not used.
inline constexpr int rating_method = 1;

/// From rounds of the computer's golfers, which takes some seconds. The same course gives the same
/// bits on any number of `threads`; 0 is every core.
[[nodiscard]] CourseRating rate_course(const BakedCourse& course, int threads = 0,
                                       const Progress& progress = {});

/// At once, from the lengths alone.
[[nodiscard]] CourseRating rating_by_length(const BakedCourse& course);
[[nodiscard]] HoleRating rating_by_length(double metres);

/// False for mini-golf, past 144 holes, and for a course that states every figure.
[[nodiscard]] bool needs_simulation(const BakedCourse& course);

/// The head of a card, for some holes from one set of tees.
struct TeeRating {
    int par = 0;
    double rating = 0.0;  ///< For those holes, to a tenth.
    int slope = 113;
    std::vector<int> stroke_index;  ///< Of each of them.

    [[nodiscard]] int holes() const { return static_cast<int>(stroke_index.size()); }
};

/// Fills in the `rating` and the `slope`.
[[nodiscard]] TeeRating with_figures(TeeRating tees, std::span<const HoleRating> holes);

/// `holes` are indices in `BakedCourse::holes`; empty for all.
[[nodiscard]] TeeRating tee_rating(const CourseRating& rating, const BakedCourse& course,
                                   std::size_t set, std::span<const int> holes = {});

}  // namespace lipout
