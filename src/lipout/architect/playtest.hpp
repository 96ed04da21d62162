#pragma once

#include <lipout/architect/choice.hpp>
#include <lipout/core/progress.hpp>
#include <lipout/play/bag.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lipout {

struct TestGolfer {
    double handicap = 0.0;
    std::string_view tees;
};

inline constexpr std::array<TestGolfer, 4> test_golfers{
    {{0.0, "back"}, {10.0, "middle"}, {20.0, "back"}, {30.0, "forward"}}};
inline constexpr std::size_t scratch_tester = 0;
inline constexpr std::size_t bogey_tester = 2;
inline constexpr int test_days = 50;  ///< Each with its own pins and wind.

/// How one of `test_golfers` fared on a hole, on average.
struct TestScores {
    double strokes = 0.0;
    double penalties = 0.0;
    double in_sand = 0.0;     ///< Strokes played from it.
    double unfinished = 0.0;  ///< The share that picked up, at two over double par.
};

enum class HoleVerdict : std::uint8_t { sound, dull, unfair, unplayable };

inline constexpr std::array<std::string_view, 4> hole_verdict_names{"sound", "dull", "unfair",
                                                                    "unplayable"};

struct HoleTrial {
    std::array<TestScores, test_golfers.size()> scores;
    bool poses_choice = false;
};

/// The rules are in docs/design.md.
[[nodiscard]] HoleVerdict verdict_on(const BakedHole& hole, const HoleTrial& trial);

/// The `test_golfers`, with their clubs measured for one course's turf and air. `holes` are indices
/// in `BakedCourse::holes`, and results are the same on any number of `threads`.
class Playtesters {
public:
    Playtesters(const BakedCourse& course, int threads);

    [[nodiscard]] const Bag& bag(std::size_t golfer) const { return bags_[golfer]; }

    /// Fills in `poses_choice` of those `trials`, which are by hole: whether the `tee_shot_choice`
    /// of the scratch golfer and the 20 handicap matters. The caddie must find so on two days of
    /// three, and the quick search on both of two. No par 3 poses one.
    void find_choices(const BakedCourse& course, std::span<const int> holes, TeeShotSearch search,
                      std::uint64_t seed, std::span<HoleTrial> trials,
                      const Progress& progress = {}) const;

    /// Fills in their `scores`.
    void play(const BakedCourse& course, std::span<const int> holes, std::uint64_t seed,
              std::span<HoleTrial> trials, const Progress& progress = {}) const;

private:
    std::vector<Bag> bags_;
    int threads_;
};

/// Both, with the caddie, for every hole of a golf course.
[[nodiscard]] std::vector<HoleTrial> playtest(const BakedCourse& course, std::uint64_t seed,
                                              int threads = 0, const Progress& progress = {});

}  // namespace lipout
