#include <game/player.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <support/patterns.hpp>

#include <gmock/gmock.h>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Presses the caddie's key, and returns its last word.
Advice ask_the_caddie(ScriptedPlayer& player) {
    const Caddie& caddie = player.seat().caddie;
    player.tap(letter('A'));
    EXPECT_TRUE(player.wait_until([&] { return !caddie.is_thinking(); }));
    return caddie.display().value().advice;
}

void step_up_to_a_wedge_shot(ScriptedPlayer& player) {
    player.play(level_course(400.0, 70.0));
    player.wait_until([&] { return player.seat().stage() == WindowSeat::Stage::setup; });
}

TEST(CaddieInPlay, OneKeyShowsRefinedAdviceThatIsTheSameAtAnyFrameRate) {
    ScriptedPlayer player;
    step_up_to_a_wedge_shot(player);

    const Advice advice = ask_the_caddie(player);

    EXPECT_GT(advice.shots, shots_per_effort);
    EXPECT_EQ(player.setup().swing(), advice.swing);
    EXPECT_THAT(player.screen(), HasSubstr("Fairway "));
    player.tap(letter('A'));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Expect ")));
    player.frame_seconds = 1.0 / 15.0;
    EXPECT_EQ(ask_the_caddie(player), advice);
}

TEST(CaddieInPlay, LeavesAClubThatThePlayerChoseMeanwhileAndThinksAgainInANewWind) {
    ScriptedPlayer player({{"/data/range.json", std::string("damaged")}});
    step_up_to_a_wedge_shot(player);
    const Caddie& caddie = player.seat().caddie;
    player.holds_replies = true;
    player.tap(letter('A'));
    player.tap(Key::up);
    const Swing chosen = player.setup().swing();
    player.holds_replies = false;
    player.wait(0.1);
    EXPECT_TRUE(caddie.display());
    EXPECT_EQ(player.setup().swing(), chosen);

    player.holds_replies = true;
    player.tap(letter('W'));
    EXPECT_FALSE(caddie.display());
    EXPECT_TRUE(caddie.is_thinking());
}

TEST(CaddieInPlay, TakesAMonitorsRangeShotsOnlyWhileAMonitorIsConnected) {
    const LoadedCoursePtr loaded = level_course(400.0, 70.0);
    const PracticeShot drive{
        .club = "Driver", .launch = {55.0, 0.22, 0.0, 300.0}, .source = ShotSource::monitor};
    const auto golfer = [&](bool has_monitor) {
        return golfer_on(*loaded->baked, {}, {},
                         abilities_of({}, nullptr, std::vector(6, drive), has_monitor),
                         loaded->bag);
    };

    EXPECT_EQ(golfer(true).measured_clubs, 1);
    EXPECT_NEAR(golfer(true).bag->launch({}, {}).speed, 55.0, 0.1);
    EXPECT_EQ(golfer(false).bag, loaded->bag);
}

TEST(CaddieInPlay, StatesTheCarryThatTheBallHasFromItsLie) {
    for (const SurfaceId surface : {SurfaceId::sand, SurfaceId::rough}) {
        const LoadedCoursePtr loaded = level_course(400.0, 75.0, surface);
        const BakedCourse& course = *loaded->baked;
        Round round = with_wind(start_round(course), {});
        Lie& lie = round.holes[0].balls[0].lie;
        lie.surface = surface;

        const CaddieDisplay display =
            caddie_display(round, loaded->scene, {loaded->bag, scatter_of(Skill::scratch)}, 1);

        const Ball struck = strike(lie.position, loaded->bag->launch(display.advice.swing, lie));
        const Vec3 landing = simulate(course.world, Air{}, struck).outcome.landing;
        EXPECT_NEAR(display.reach.carry, length(plan(landing - lie.position)), 3.0);
    }
}

TEST(CaddieInPlay, CardMarksTheHoleOfThePlayerWhoAskedAndSaysWhatTheMarkMeans) {
    const LoadedCoursePtr loaded = level_course(400.0, 70.0);
    for (const bool asked : {false, true}) {
        Round round = start_round(*loaded->baked, {.players = {{"Ann"}, {"Bo"}}});
        round = asked ? apply(round, *loaded->baked, *loaded->bag, 0, AskCaddie{}).round : round;
        ScriptedPlayer player;
        player.ask(player.game.context().navigator->play(loaded, round, Arrival::on_the_tee, {}));
        player.wait(0.1);
        player.tap(letter('S'));

        const std::string card = player.screen().substr(player.screen().rfind("\nPar\n"));
        EXPECT_EQ(card.find("\nc\n") < card.find("\nBo\n"), asked) << card;
        EXPECT_EQ(card.find("\nc\n", card.find("\nBo\n")), std::string::npos);
        EXPECT_EQ(card.find("A small c: the caddie was asked") != std::string::npos, asked);
    }
}

TEST(CaddieInPlay, CallsACarpetACarpet) {
    ScriptedPlayer player;
    player.play(loaded_builtin("minigolf"));
    player.wait_until([&] { return player.seat().stage() == WindowSeat::Stage::setup; });

    ask_the_caddie(player);

    EXPECT_THAT(player.screen(), has_pattern("Carpet [0-9]+%"));
}

}  // namespace
}  // namespace lipout
