#include <lipout/play/computer.hpp>
#include <lipout/play/replay.hpp>
#include <lipout/play/score.hpp>

#include "practice_ground.hpp"

#include <gtest/gtest.h>

namespace lipout {
namespace {

constexpr ComputerPlayer plain_player{.strategy = Strategy::straight};

/// What the straight player takes from `start`; it must hole out.
int strokes_to_hole_out(const Round& start, const BakedCourse& course) {
    const Round round = autoplay(start, course, usual_bag(), plain_player);
    EXPECT_EQ(round.ball().status, BallStatus::holed);
    return round.ball().strokes;
}

TEST(Computer, ScoresOrderTourScratchBogey) {
    const BakedCourse course = lay_out({.holes = 18});
    const auto total = [&](Skill skill) {
        const Round round =
            autoplay(start_round(course), course, usual_bag(), {skill, Strategy::straight});
        EXPECT_TRUE(verify_round(course.world, round).empty());
        return totals_of(round, 0).strokes;
    };

    const int scratch = total(Skill::scratch);

    EXPECT_LT(total(Skill::tour), scratch);
    EXPECT_GT(total(Skill::bogey), scratch);
}

TEST(Computer, BothStrategiesMakeTheSameSwingError) {
    const BakedCourse course = lay_out();
    const Round round = start_round(course);
    const auto error_of = [&](Strategy strategy) {
        const Move move = computer_move(round, course, usual_bag(), {.strategy = strategy});
        return move.launch.heading - usual_bag().launch(move.swing, round.ball().lie).heading;
    };

    const double error = error_of(Strategy::straight);

    EXPECT_NE(error, 0.0);
    EXPECT_NEAR(error_of(Strategy::caddie), error, 1e-12);
}

TEST(Computer, DropsOutOfAPitThatNoShotCanLeave) {
    const BakedCourse course =
        lay_out({.extent = {{-20.0, -80.0}, {20.0, 4.0}},
                 .cell = 1.0,
                 .line = {{0.0, 0.0}, {0.0, -65.0}},
                 .height = [](Vec2 p) {
                     return distance(p, Vec2{0.0, -30.0}) < 3.5 ? -60.0 : 0.0;
                 }});

    const Round trapped = after_hitting_to(start_round(course), course, {0.0, -30.0});

    EXPECT_LE(strokes_to_hole_out(trapped, course), 12);
}

TEST(Computer, GoesRoundARidgeTooHighToCarry) {
    const BakedCourse course = lay_out(
        {.extent = {{-100.0, -160.0}, {100.0, 40.0}},
         .cell = 4.0,
         .line = {{0.0, 0.0}, {0.0, -100.0}},
         .height = [](Vec2 p) { return p.y == -48.0 && std::abs(p.x) < 45.0 ? 150.0 : 0.0; }});

    EXPECT_LE(strokes_to_hole_out(start_round(course), course), 14);
}

TEST(Computer, ReachesAnIslandGreenAndOneOnAPeak) {
    const Vec2 cup{0.0, -120.0};
    PracticeGround island{
        .extent = {{-80.0, -200.0}, {80.0, 20.0}}, .cell = 4.0, .line = {{0.0, 0.0}, cup}};
    PracticeGround peak = island;
    island.surface = [cup](Vec2 p) {
        return p.y > -8.0 || distance(p, cup) < 9.0 ? SurfaceId::green : SurfaceId::water;
    };
    peak.height = [cup](Vec2 p) { return std::clamp(26.0 - distance(p, cup), 0.0, 16.0); };

    for (const BakedCourse& course : {lay_out(island), lay_out(peak)}) {
        EXPECT_LE(strokes_to_hole_out(start_round(course), course), 12);
    }
}

TEST(Computer, PlaysAMatchOfFourToItsEnd) {
    const BakedCourse course = lay_out({.holes = 2});
    const Round start =
        start_round(course, {.players = std::vector<Player>(4), .rules = {Format::match_play}});

    const Round round = autoplay(start, course, usual_bag(), plain_player);

    EXPECT_TRUE(is_round_over(round));
    EXPECT_NE(round.holes[0].strokes[0].launch, round.holes[0].strokes[1].launch);
}

}  // namespace
}  // namespace lipout
