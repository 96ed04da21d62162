#pragma once

#include <lipout/play/career_record.hpp>
#include <lipout/play/round.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// An attempt at a challenge is one or more balls, each played in a round of practice:
//     Round round = challenge_round(challenge, course, ball);      // and then its strokes
//     if (const auto result = ball_result(challenge, course, round)) { balls.push_back(*result); }
//     const Medal medal = medal_for(challenge, attempt_score(challenge, balls));

namespace lipout {

inline constexpr std::array<std::string_view, 4> medal_names{"none", "bronze", "silver", "gold"};

enum class Goal : std::uint8_t {
    strokes,  ///< The fewest in all, to hole every ball.
    holed,    ///< The most balls in the cup, with one stroke each.
    nearest,  ///< The least mean distance from the cup, after one stroke each.
    drive,    ///< The greatest mean length, of balls that all stop on mown ground.
    carry,    ///< The greatest mean carry, of balls that all fly over water and stay dry.
};

inline constexpr std::array<std::string_view, 5> goal_names{"strokes", "holed", "nearest", "drive",
                                                            "carry"};

struct Challenge {
    std::string id;  ///< Under which a profile keeps its best.
    std::string name;
    std::string brief;               ///< A sentence or two.
    std::string course;              ///< A built-in name.
    int hole = 1;                    ///< Counted from 1. It has its first pin.
    std::vector<Vec2> balls;         ///< Where each is set down; empty for one on the tee.
    double wind_mph = 0.0;           ///< Steady.
    double wind_from_degrees = 0.0;  ///< As on the tee: 0 is in the face, and 90 from the right.
    double stimp = Turf{}.stimp;     ///< Feet.
    Goal goal = Goal::strokes;
    std::vector<double> grades;  ///< The scores that win bronze, silver and gold.

    [[nodiscard]] int ball_count() const {
        return balls.empty() ? 1 : static_cast<int>(balls.size());
    }
    [[nodiscard]] bool wants_less() const { return goal == Goal::strokes || goal == Goal::nearest; }
    [[nodiscard]] bool is_better(double score, double other) const {
        return wants_less() ? score < other : score > other;
    }
};

/// Its course, from the one that was baked.
[[nodiscard]] BakedCourse challenge_course(const Challenge& challenge, BakedCourse course);

/// With one of its balls set down. Throws `Error` if the course has no such hole or place.
[[nodiscard]] Round challenge_round(const Challenge& challenge, const BakedCourse& course, int ball,
                                    Player player = {}, Difficulty difficulty = Difficulty::normal);

struct BallResult {
    double score = 0.0;
    std::string_view fault;  ///< Why it ends the attempt with no score; empty if it does not.
};

/// None while the ball is still to be played.
[[nodiscard]] std::optional<BallResult> ball_result(const Challenge& challenge,
                                                    const BakedCourse& course, const Round& round);

[[nodiscard]] bool is_attempt_over(const Challenge& challenge, std::span<const BallResult> balls);

/// None if there is no ball yet, or if one has a fault.
[[nodiscard]] std::optional<double> attempt_score(const Challenge& challenge,
                                                  std::span<const BallResult> balls);

[[nodiscard]] Medal medal_for(const Challenge& challenge, std::optional<double> score);

/// Null if no attempt has had a score.
[[nodiscard]] const ChallengeBest* best_at(const CareerRecord& career, const Challenge& challenge);

/// Keeps the better score and the higher medal.
void enter_attempt(CareerRecord& career, const Challenge& challenge, double score);

}  // namespace lipout
