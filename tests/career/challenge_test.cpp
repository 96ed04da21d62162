#include <lipout/career/challenge_file.hpp>
#include <lipout/career/challenge_solver.hpp>
#include <lipout/play/commands.hpp>
#include <lipout/play/replay.hpp>

#include <career/baked_courses.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Challenges, ComputerWinsGoldInEveryOne) {
    ASSERT_GE(builtin_challenges().size(), 20U);
    std::map<std::pair<std::string, double>, Bag> bags;
    for (const Challenge& challenge : builtin_challenges()) {
        const BakedCourse course = challenge_course(challenge, baked_builtin(challenge.course));
        const Bag& bag =
            bags.try_emplace({challenge.course, challenge.stimp}, course).first->second;

        const ComputerAttempt attempt = solve_challenge(challenge, course, bag);

        const std::optional<double> score = attempt_score(challenge, attempt.balls);
        fmt::print("{:<20} gold {:>7.2f}, computer {:>7.2f}\n", challenge.name,
                   challenge.grades.back(), score.value_or(NAN));
        EXPECT_EQ(medal_for(challenge, score), Medal::gold) << challenge.id;
        EXPECT_TRUE(verify_round(course.world, attempt.round).empty()) << challenge.id;
    }
}

TEST(Challenges, ScoreOnTheMarkWinsThatMedal) {
    const Challenge nearest{.goal = Goal::nearest, .grades = {6.0, 3.0, 1.0}};
    EXPECT_EQ(medal_for(nearest, 6.01), Medal::none);
    EXPECT_EQ(medal_for(nearest, 6.0), Medal::bronze);
    EXPECT_EQ(medal_for(nearest, 1.01), Medal::silver);
    EXPECT_EQ(medal_for(nearest, 0.0), Medal::gold);
    EXPECT_EQ(medal_for(nearest, std::nullopt), Medal::none);
    const Challenge drive{.goal = Goal::drive, .grades = {200.0, 250.0, 280.0}};
    EXPECT_EQ(medal_for(drive, 199.0), Medal::none);
    EXPECT_EQ(medal_for(drive, 280.0), Medal::gold);
}

TEST(Challenges, LengthsAreAveragedAndCountsAdded) {
    const std::vector<BallResult> balls{{1.0}, {2.0}, {6.0}};
    EXPECT_EQ(attempt_score({.goal = Goal::nearest}, balls), 3.0);
    EXPECT_EQ(attempt_score({.goal = Goal::strokes}, balls), 9.0);
}

TEST(Challenges, WorseAttemptLeavesTheBest) {
    const Challenge challenge{.id = "a", .goal = Goal::nearest, .grades = {6.0, 3.0, 1.0}};
    CareerRecord career;
    for (const double score : {5.0, 2.0, 9.0}) {
        enter_attempt(career, challenge, score);
    }
    EXPECT_THAT(career.challenges, testing::ElementsAre(ChallengeBest{"a", Medal::silver, 2.0}));
}

/// Of a ball that is hit from the island's tee, `heading` degrees right of the flag.
std::string_view fault_on_island(Goal goal, double speed, double heading = 0.0) {
    const Challenge challenge{.course = "island", .goal = goal, .grades = {1.0, 2.0, 3.0}};
    const BakedCourse course = challenge_course(challenge, baked_builtin("island"));
    const Round round = challenge_round(challenge, course, 0);
    const Launch launch{speed, 30.0 * unit::degree, heading * unit::degree};
    const Stroke stroke = play_stroke(round, course, Club::driver, launch).stroke;
    return ball_result(challenge, course, after_stroke(round, course, stroke)).value().fault;
}

TEST(Challenges, BallThatIsWetOrShortOfTheWaterHasNoScore) {
    // The lake lies from 42 to 105 m. In a vacuum these would fly 79 m and 13 m.
    EXPECT_EQ(fault_on_island(Goal::nearest, 30.0), "In the water");
    EXPECT_EQ(fault_on_island(Goal::carry, 12.0), "Not over the water");
    EXPECT_EQ(fault_on_island(Goal::drive, 12.0, 70.0), "Off the fairway");
    EXPECT_EQ(fault_on_island(Goal::nearest, 12.0), "");
}

TEST(Challenges, BallInTheLakeIsRefused) {
    const Challenge challenge{.id = "wet", .course = "island", .balls = {{0.0, -80.0}}};
    EXPECT_THAT([&] { (void)challenge_round(challenge, baked_builtin("island"), 0); },
                ThrowsMessage<Error>(HasSubstr("wet: a ball would not stay at [0, -80]")));
}

TEST(ChallengeFile, WrongValueIsNamed) {
    const auto one = [](std::string_view course, std::string_view goal, std::string_view grades) {
        return fmt::format(
            R"({{"id":"a","name":"A","brief":"","course":"{}","goal":"{}","grades":[{}]}})", course,
            goal, grades);
    };
    const std::string good = one("links", "strokes", "5,4,3");
    for (const auto& [list, words] : std::vector<std::pair<std::string, std::string>>{
             {one("moon", "strokes", "5,4,3"), R"(c.json: challenge "a": is on "moon")"},
             {one("links", "fun", "5,4,3"), "goal"},
             {one("links", "strokes", "5,4"), "has 2 grades"},
             {one("links", "strokes", "3,4,5"), "each must be less"},
             {one("links", "drive", "3,2,1"), "each must be more"},
             {one("links", "strokes", "5,4,2.5"), "whole numbers"},
             {one("links", "holed", "1,2,3"), "the best that its balls allow is 1"},
             {fmt::format("{0},{0}", good), "an id of its own"}}) {
        const std::string text = R"({"lipout_challenges":1,"challenges":[)" + list + "]}";
        EXPECT_THAT([&text] { (void)parse_challenges(text, "c.json"); },
                    ThrowsMessage<Error>(HasSubstr(words)));
    }
}

}  // namespace
}  // namespace lipout
