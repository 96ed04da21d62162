#include <game/player.hpp>

#include <lipout/formats/saves/practice_file.hpp>
#include <lipout/game/round/play_mode.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Presses the caddie's key, and returns its last word.
Advice ask_the_caddie(ScriptedPlayer& player) {
    const Caddie& caddie = player.mode<PlayMode>().caddie();
    player.tap(letter('A'));
    EXPECT_TRUE(player.wait_until([&] { return !caddie.is_thinking(); }));
    return caddie.counsel().value().advice;
}

void step_up_to_a_wedge_shot(ScriptedPlayer& player) {
    player.play(level_venue(400.0, 70.0));
    player.wait_until([&] { return player.mode<PlayMode>().stage() == PlayMode::Stage::address; });
}

TEST(CaddieInPlay, OneKeyShowsRefinedAdviceThatIsTheSameAtAnyFrameRate) {
    ScriptedPlayer player;
    step_up_to_a_wedge_shot(player);

    const Advice advice = ask_the_caddie(player);

    EXPECT_GT(advice.shots, shots_per_effort);
    EXPECT_EQ(player.mode<PlayMode>().address().swing(), advice.swing);
    EXPECT_THAT(player.screen(), HasSubstr("Fairway "));
    player.tap(letter('A'));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Expect ")));
    player.frame_seconds = 1.0 / 15.0;
    EXPECT_EQ(ask_the_caddie(player), advice);
}

TEST(CaddieInPlay, LeavesAClubThatThePlayerChoseMeanwhileAndThinksAgainInANewWind) {
    const Context context;
    const std::shared_ptr<const Venue> venue = level_venue(400.0, 70.0);
    const Round round = start_round(*venue->baked);
    Address address;
    address.step_up(*venue->baked, venue->baked->holes[0], *venue->bag, round.ball().lie);
    Caddie caddie(context);

    const std::string tag = std::get<ReadFile>(caddie.toggle(round, venue, address).at(0)).tag;
    const Requests work = caddie.update({.news = {FileRead{tag, "", "damaged"}}}, round, address);
    EXPECT_TRUE(caddie.update({}, round, address).empty());  // It never waits for the work.
    address.choose(*venue->bag, Action::longer_club);
    const Swing chosen = address.swing();
    std::get<Compute>(work.at(0)).work();
    caddie.update({}, round, address);

    EXPECT_TRUE(caddie.counsel());
    EXPECT_EQ(address.swing(), chosen);
    caddie.update({}, with_wind(round, {9.0, 0.0, 0.0}), address);
    EXPECT_FALSE(caddie.counsel());
    EXPECT_TRUE(caddie.is_thinking());
}

TEST(CaddieInPlay, TakesAMonitorsRangeShotsOnlyWhileAMonitorIsConnected) {
    const std::shared_ptr<const Venue> venue = level_venue(400.0, 70.0);
    const PracticeShot drive{
        .club = "Driver", .launch = {55.0, 0.22, 0.0, 300.0}, .source = ShotSource::monitor};
    const std::string file = practice_text({.shots = std::vector(6, drive)});

    const Golfer real = golfer_from(file, true, *venue->baked, venue->bag);

    EXPECT_EQ(real.measured_clubs, 1);
    EXPECT_NEAR(real.bag->launch({}, {}).speed, 55.0, 0.1);
    EXPECT_EQ(golfer_from(file, false, *venue->baked, venue->bag).bag, venue->bag);
}

TEST(CaddieInPlay, StatesTheCarryThatTheBallHasFromItsLie) {
    for (const SurfaceId surface : {SurfaceId::sand, SurfaceId::rough}) {
        const std::shared_ptr<const Venue> venue = level_venue(400.0, 75.0, surface);
        const BakedCourse& course = *venue->baked;
        Round round = with_wind(start_round(course), {});
        Lie& lie = round.holes[0].balls[0].lie;
        lie.surface = surface;

        const Counsel counsel =
            counsel_for(round, course, golfer_from("", false, course, venue->bag), 1);

        const Ball struck = strike(lie.position, venue->bag->launch(counsel.advice.swing, lie));
        const Vec3 landing = simulate(course.world, Air{}, struck).outcome.landing;
        EXPECT_NEAR(counsel.reach.carry, length(plan(landing - lie.position)), 3.0);
    }
}

TEST(CaddieInPlay, CallsACarpetACarpet) {
    ScriptedPlayer player;
    player.play(builtin_venue("minigolf"));
    player.wait_until([&] { return player.mode<PlayMode>().stage() == PlayMode::Stage::address; });

    ask_the_caddie(player);

    EXPECT_THAT(player.screen(), testing::ContainsRegex("Carpet [0-9]+%"));
}

}  // namespace
}  // namespace lipout
