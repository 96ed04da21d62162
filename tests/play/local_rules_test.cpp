#include "practice_ground.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/play/commands.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/shot_figures.hpp>
#include <lipout/play/suggestion.hpp>

#include <gtest/gtest.h>

#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

class LocalRules : public testing::Test {
protected:
    void start(RoundSetup setup) { round = start_round(course, std::move(setup)); }

    bool send(const RoundCommand& command) {
        Step step = apply(round, course, usual_bag(), round.turn, command);
        round = std::move(step.round);
        return step.events.empty() || !std::holds_alternative<Refused>(step.events.front());
    }

    void hit(double speed) {
        ASSERT_TRUE(send(MeasuredShot{{speed, 0.3, 0.0, 500.0}, Club::five_iron, 0.0}));
    }

    void hit_to(double feet_from_cup) {
        round =
            after_hitting_to(round, course, practice_cup + Vec2{0.0, feet_from_cup * unit::foot});
    }

    BakedCourse course = lay_out({.holes = 3});
    Round round;
};

// Whatever a stroke led to goes with it: gimmes, a conceded hole, a team's choice, the next tee.
TEST_F(LocalRules, MulliganLeavesTheTurnAndTheCardAsTheyWereInEveryFormat) {
    for (int seed = 0; seed < 5 * std::ssize(formats()); ++seed) {
        Rng rng(seed);
        start({.players = std::vector<Player>(4),
               .rules = {.format = static_cast<Format>(seed % formats().size()),
                         .gimme = 1.0,
                         .pick_up = seed % 3 == 0,
                         .mulligans = 1000,
                         .auto_putt = static_cast<AutoPutt>(rng.below(3))}});
        while (!is_round_over(round)) {
            const Round before = round;
            const Vec2 finish = practice_cup + 40.0 * rng.uniform() * rng.uniform() *
                                                   Vec2{rng.normal(), rng.normal()};
            round =
                rng.below(6) == 0
                    ? after_hitting_to(round, course, practice_cup, Ending::holed)
                    : after_hitting_to(round, course, clamp(finish, {-90.0, -490.0}, {90.0, 0.0}));
            if (!is_hole_over(round) && must_choose_ball(round)) {
                ASSERT_TRUE(send(ChooseBall{team_of(round.setup, round.turn)[rng.below(2)]}));
            }
            send(NextHole{});
            const Round played = round;

            ASSERT_TRUE(send(Mulligan{}));
            ASSERT_EQ(round.current, before.current) << seed;
            ASSERT_EQ(round.turn, before.turn) << seed;
            ASSERT_TRUE(round.hole() == before.hole()) << seed;
            ASSERT_EQ(result_text(round), result_text(before));
            ASSERT_TRUE(round.counts);
            round = played;
        }
    }
}

TEST_F(LocalRules, EachPlayerHasTheAllowanceAndPastItTheRoundNoLongerCounts) {
    start({.players = {{"Ann"}, {"Bo"}}, .rules = {.mulligans = 1}});
    for (int player = 0; player < 2; ++player) {
        hit(40.0);
        send(Mulligan{});
        EXPECT_EQ(mulligans_left(round, player), 0);
        EXPECT_TRUE(round.counts);
        hit(40.0);
    }
    send(Mulligan{});
    EXPECT_FALSE(round.counts);
    EXPECT_EQ(round.turn, 1);
}

TEST_F(LocalRules, MulliganGoesBackPastTheComputerAndLeavesAnothersDrop) {
    start({.players = {{"Ann"}, {"Bo"}, {"Bot", Skill::tour}}});
    for (const double speed : {20.0, 40.0, 50.0}) {
        hit(speed);
    }
    ASSERT_TRUE(send(TakeDrop{}));
    const PlayerBall dropped = round.hole().balls[0];
    send(Mulligan{});

    EXPECT_EQ(round.turn, 1);
    EXPECT_EQ(round.hole().strokes.size(), 1U);
    EXPECT_EQ(round.hole().balls[0], dropped);
}

TEST_F(LocalRules, MisreadIsPlayedAndFlaggedAndOnlyItComesBackForNothing) {
    start({});
    hit(95.0);
    EXPECT_TRUE(round.hole().strokes.back().is_misread);
    ShotFigures figures;
    figures.add(pick_up(round), 0);
    EXPECT_EQ(figures.drive.count, 0);

    send(Mulligan{.is_for_misread = true});
    EXPECT_TRUE(round.counts);
    hit(10.0);
    send(Mulligan{.is_for_misread = true});
    EXPECT_FALSE(round.counts) << "a duff is no misread";
}

TEST_F(LocalRules, RingsGiveOneTwoOrThreePuttsOnTheGreenAndNoneOffIt) {
    for (const auto& [feet, putts] : {std::pair{5.9, 1}, {6.1, 2}, {39.9, 2}, {40.1, 3}}) {
        start({.rules = {.auto_putt = AutoPutt::rings}});
        hit_to(feet);
        EXPECT_EQ(card_entry(round.hole(), 0).value().strokes, 1 + putts);
        EXPECT_EQ(card_entry(round.hole(), 0).value().putts, putts);
    }
    start({.rules = {.auto_putt = AutoPutt::rings}});
    hit_to(100.0);
    EXPECT_TRUE(round.ball().is_in_play());
}

// Broadie 2012: tour players average 1.50 putts from 8 feet and 1.98 from 30.
TEST_F(LocalRules, ExpectedPuttsAverageThoseOfThatGolfer) {
    const auto mean = [this](double handicap, double feet) {
        double sum = 0.0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            start({.players = {{.handicap = handicap}},
                   .seed = seed,
                   .rules = {.auto_putt = AutoPutt::expected}});
            hit_to(feet);
            sum += round.ball().given_putts;
        }
        return sum / 1000.0;
    };
    EXPECT_NEAR(mean(handicap_of(Skill::tour), 8.0), 1.50, 0.04);
    EXPECT_NEAR(mean(handicap_of(Skill::tour), 30.0), 1.98, 0.02);
    EXPECT_GT(mean(25.0, 30.0), 2.2);
}

TEST_F(LocalRules, WithoutLieEffectsTheBallLeavesSandAsItLeftTheMat) {
    course = with_strip(SurfaceId::sand);
    for (const bool lie_effects : {true, false}) {
        start({.rules = {.lie_effects = lie_effects}});
        round = after_hitting_to(round, course, {0.0, -120.0});
        hit(40.0);
        EXPECT_EQ(round.hole().strokes.back().launch.speed == 40.0, !lie_effects);
    }
    EXPECT_EQ(usual_bag().without_lie_effects().distance_kept({}, SurfaceId::sand), 1.0);
}

TEST_F(LocalRules, PutterIsOfferedFromTheEdgeOfTheFringeUnlessPuttsAreAutomatic) {
    course = lay_out({.extent = {{-30.0, -60.0}, {30.0, 10.0}},
                      .cell = 1.0,
                      .line = {{0.0, 0.0}, {0.0, -40.0}},
                      .surface = [](Vec2 point) {
                          return point.y < -25.0 ? SurfaceId::green : SurfaceId::fringe;
                      }});
    const auto club_from = [this](double z, AutoPutt auto_putt) {
        start({.rules = {.auto_putt = auto_putt}});
        return suggest_shot(after_hitting_to(round, course, {0.0, z}), course, usual_bag())
            .swing.club;
    };
    EXPECT_EQ(club_from(-24.0, AutoPutt::off), Club::putter);
    EXPECT_NE(club_from(-19.0, AutoPutt::off), Club::putter);
    EXPECT_NE(club_from(-24.0, AutoPutt::rings), Club::putter);
}

}  // namespace
}  // namespace lipout
