#include <game/player.hpp>
#include <lipout/context/own_shots.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/saves/profiles_file.hpp>
#include <lipout/screens/editor/editor_screen.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;

class WithProfiles : public testing::Test {
protected:
    static Profiles two_people() {
        return {.all = {{.name = "Al", .carries = {{Club::driver, 170.0}}, .handicap = 18.0},
                        {.id = 1,
                         .name = "Di",
                         .left_handed = true,
                         .carries = {{Club::driver, 115.0}},
                         .tees = "forward",
                         .handicap = 36.0}},
                .next_id = 2};
    }

    void enter(const std::string& text) {
        player.type(text);
        player.tap(Key::enter);
    }

    /// Turns the dial of the row with this label.
    void turn(const std::string& label, int times) {
        player.click(label);
        for (int step = 1; step < times; ++step) {
            player.tap(Key::right);
        }
    }

    void set_up(const LoadedCoursePtr& loaded) {
        player.play(loaded);
        player.click("Set up");
    }

    void tee_off() {
        player.click("Tee off");
        ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    }

    [[nodiscard]] const Round& round() const { return player.top<RoundScreen>().round(); }
    Profiles stored() { return parse_profiles(player.files["/data/profiles.json"], ""); }

    ScriptedPlayer player{{{"/data/profiles.json", profiles_text(two_people())}}};
};

TEST_F(WithProfiles, NewPlayerTypesANameAHandicapAndACarryAndIsStored) {
    player.enter(make_title(player.game.context()));
    player.click("Players");
    player.click("Someone new");
    enter("di");
    EXPECT_THAT(player.screen(), HasSubstr("already a player called Di"));
    enter("ego");
    player.click("Handicap index");
    enter("+2.4");
    player.click("Clubs…");
    player.click("7 iron");
    enter("250");
    EXPECT_THAT(player.words(), HasSubstr("is not a carry from 10 to"));
    player.click("Cancel");
    player.wait(15.0);  // until the notice, which also names the club, has gone
    player.click("7 iron");
    enter("150");
    player.click("4 iron");
    enter("0");
    EXPECT_THAT(player.screen(), HasSubstr("7 iron\n150 yd"));
    player.tap(Key::escape);
    player.click("Play as");

    const Profile made = stored().active();
    EXPECT_EQ(made.name, "diego");
    EXPECT_EQ(made.distances, Distances::automatic);
    EXPECT_EQ(made.handicap, -2.4);
    EXPECT_EQ(made.carries, (std::vector<ClubCarry>{{Club::seven_iron, 150.0 * unit::yard}}));
    EXPECT_EQ(made.left_out, std::vector{Club::four_iron});
}

TEST_F(WithProfiles, SetUpIsOfferedOnAnyCourseAndRememberedForTheNextGame) {
    set_up(loaded_builtin("links"));
    player.click("Add a player");
    turn("Game", 3);
    turn("Scoring", 1);
    player.click("Conditions");
    turn("Green speed", 2);
    player.tap(Key::escape);
    tee_off();
    EXPECT_EQ(round().setup.rules.format, Format::stableford);
    EXPECT_EQ(player.seat().presenter.course().world.turf().stimp, 12.0);
    EXPECT_LT(round().hole().length_for(1), 0.85 * round().hole().length_for(0));
    EXPECT_GT(round().playing_handicaps.at(1), round().playing_handicaps.at(0));

    ScriptedPlayer later(player.files);
    later.play(level_course(1000.0, 300.0));
    EXPECT_EQ(later.top<RoundScreen>().round().setup.players.size(), 1U) << "straight on the tee";
    later.tap(letter('N'));
    EXPECT_THAT(later.screen(),
                testing::AllOf(HasSubstr("Stableford\n"), HasSubstr("Di…\n36.0 · forward tees"),
                               HasSubstr("Stimp 12")));
}

TEST_F(WithProfiles, NetRoundWaitsForTheRatingAndUsesIt) {
    player.rates_courses = false;
    const LoadedCoursePtr links = loaded_builtin("links");
    set_up(links);
    turn("Scoring", 1);
    player.click("Tee off");
    EXPECT_THAT(player.screen(), HasSubstr("rating the course"));

    CourseRating rating = rating_by_length(*links->baked);
    rating.tees[0].assign(9, {4.0, 4.0 + 21.0 / 18.0});
    player.answer(player.asked<RateCourse>().back().reply_to,
                  [&] { return std::make_shared<const CourseRating>(rating); });

    ASSERT_TRUE(player.wait_until([&] { return !player.game.is_paused(); }));
    EXPECT_EQ(round().playing_handicaps, std::vector{9}) << "95% of 9";
}

TEST_F(WithProfiles, MeterHasTheToursBagUntilAMonitorConnectsAndEachIsThenToldTheirOwn) {
    set_up(loaded_builtin("island"));
    player.click("Add a player");
    tee_off();
    EXPECT_GE(player.setup().swing().club, Club::nine_iron);

    player.link.state = LinkStatus::State::connected;
    ASSERT_TRUE(
        player.wait_until([&] { return player.setup().swing().club <= Club::six_iron; }, 5.0));
    EXPECT_EQ(player.asked<TellMonitor>().back().club_code, code_of(player.setup().swing().club));
    EXPECT_FALSE(player.asked<TellMonitor>().back().left_handed);
    player.hit(Launch{.speed = 20.0, .elevation = 0.3, .spin_rate = 500.0});
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));

    EXPECT_NEAR(player.seat().presenter.bag().meter_length({}), 115.0, 1.0);
    EXPECT_TRUE(player.asked<TellMonitor>().back().left_handed);
    EXPECT_EQ(player.practice().shots.at(0).date, "2026-05-31");
    EXPECT_FALSE(player.files.contains("/data/profiles/1/shots.jsonl"));
}

TEST_F(WithProfiles, TwoPlayThreeHolesByMonitorWithTheirOwnTeesClubsAndShots) {
    const LoadedCoursePtr links = loaded_builtin("links");
    const Profiles people = two_people();
    const std::array bags{Bag({}, SurfaceId::green, stock_shots(people.all[0].carries)),
                          Bag({}, SurfaceId::green, stock_shots(people.all[1].carries))};
    player.link.state = LinkStatus::State::connected;
    player.ask(new_round(player.game.context(), *links,
                         {.players = {player_of(people.all[0], *links->baked),
                                      player_of(people.all[1], *links->baked)},
                          .holes = {0, 1, 2},
                          .conditions = {.wind_speed = 0.0}},
                         Arrival::fly_by));
    std::array<std::size_t, 2> shots{};

    while (!is_round_over(round())) {
        ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
        const Bag& bag = bags[round().turn];
        Swing swing = with_club({.putt_scale = putt_scales.back()}, player.setup().swing().club);
        const double metres = distance(player.setup().target(), player.ball());
        const double reach = bag.reach(swing).total;
        EXPECT_LT(metres, 1.1 * reach) << name_of(swing.club);
        EXPECT_TRUE(swing.club >= Club::sand_wedge || metres > 0.6 * reach) << name_of(swing.club);
        swing.power = std::min((metres + 0.3) / reach, 1.0);
        shots[round().turn] += swing.club == Club::putter ? 0 : 1;
        player.hit(bag.launch(swing, {}));
    }

    for (const int who : {0, 1}) {
        const Profile after = stored().all[who];
        EXPECT_EQ(player.practice(who).shots.size(), shots[who]);
        EXPECT_EQ(after.carries, people.all[who].carries);
        EXPECT_NEAR(after.rounds.at(0).drive.value_or(0.0) / unit::yard, who == 0 ? 210.0 : 150.0,
                    20.0);
        EXPECT_EQ(after.rounds.at(0).totals.penalties, 0);
    }
}

TEST_F(WithProfiles, RangeKeepsEachPersonsShotsApart) {
    player.enter(std::make_shared<RangeScreen>(player.game.context(), range_course()));
    player.hit(Launch{.speed = 60.0, .elevation = 0.2, .spin_rate = 300.0});
    player.tap(Key::escape);
    player.click("Hand over to Di");
    EXPECT_THAT(player.screen(), HasSubstr("Range · Di\n0 shots"));
    player.hit(Launch{.speed = 40.0, .elevation = 0.2, .spin_rate = 300.0});

    for (const auto& [profile, speed] : {std::pair{0, 60.0}, {1, 40.0}}) {
        const std::vector<PracticeShot> shots = player.practice(profile).shots;
        ASSERT_EQ(shots.size(), 1U);
        EXPECT_EQ(shots[0].launch.speed, speed);
    }
}

TEST_F(WithProfiles, CardShowsBetweenHolesAndTheIndexFollowsThreeRounds) {
    for (int played = 0; played < 3; ++played) {
        EXPECT_EQ(index_of(player.game.context().profiles.active()), 18.0);
        player.play(loaded_builtin("links"));
        for (int hole = 0; hole < 9; ++hole) {
            ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
            player.tap(Key::escape);
            player.click("This hole");
            player.click("Pick up");
            ASSERT_TRUE(player.wait_until(
                [&] { return player.seat().shows_card() || player.game.is_paused(); }));
            EXPECT_THAT(player.screen(), HasSubstr("Stroke index"));
        }
    }

    // Each hole counts as a net double bogey, and the other nine as 0.52 × 18 + 1.2.
    const BakedCourse course = with_pins(*loaded_builtin("links")->baked, 1);
    const TeeRating tees = tee_rating(rating_by_length(course), course, 0);
    const double adjusted = 36 + 18 + std::round(9.0 * tees.slope / 113.0 + tees.rating - 36.0);
    EXPECT_NEAR(index_of(stored().active()).value_or(0.0),
                113.0 / tees.slope * (adjusted - tees.rating) + 10.56 - 2.0, 0.051);
    player.click("Title screen");
    player.click("Statistics");
    player.click("Rounds");
    EXPECT_THAT(player.screen(),
                HasSubstr("2026-05-31\nLipout Links\nback\nStroke play\n9\n72\n+36"));
    player.click("Trends");
    EXPECT_THAT(player.screen(), HasSubstr("All 3\n+72.0"));
}

TEST_F(WithProfiles, ScrambleOffersTheBestBallAndPlaysOnFromTheOneThatIsTaken) {
    player.ask(new_round(player.game.context(), *level_course(1000.0, 350.0),
                         {.players = {{"Al"}, {"Di"}}, .rules = {Format::scramble}},
                         Arrival::on_the_tee));
    player.hit(Launch{.speed = 30.0, .elevation = 0.3, .spin_rate = 500.0});
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    player.hit(Launch{.speed = 50.0, .elevation = 0.3, .spin_rate = 500.0});
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::choosing));
    EXPECT_THAT(player.screen(), HasSubstr("Take the ball of Di"));
    const Lie shorter = round().hole().balls[0].lie;

    player.tap(Key::left);
    player.tap(Key::space);

    EXPECT_TRUE(player.seat().is_aiming());
    EXPECT_EQ(round().hole().balls[1].lie, shorter);
}

TEST_F(WithProfiles, ScrambleAtAMonitorTakesTheBestBallWithNoKey) {
    player.link.state = LinkStatus::State::connected;
    player.ask(new_round(player.game.context(), *level_course(1000.0, 350.0),
                         {.players = {{"Al"}, {"Di"}}, .rules = {Format::scramble}},
                         Arrival::on_the_tee));
    for (const double speed : {30.0, 50.0}) {
        player.hit(Launch{.speed = speed, .elevation = 0.3, .spin_rate = 500.0});
        ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    }
    EXPECT_TRUE(round().hole().strokes[1].counts_for(0));
}

TEST_F(WithProfiles, EditorPlacesTheTeeOfASetThatItHasAdded) {
    player.enter(
        std::make_shared<EditorScreen>(player.game.context(), *loaded_builtin("meadow"), 0));
    player.tap(letter('3'));
    player.tap(Key::tab);
    player.tap(Key::tab);
    player.click("Sets of tees");
    player.click("Add a set");
    enter("junior");
    player.tap(Key::escape);
    player.press_at(player.viewport / 2.0);
    player.release();

    const Course& course = player.top<EditorScreen>().draft().course();
    ASSERT_EQ(course.holes[0].tees.size(), 1U);
    EXPECT_EQ(course.holes[0].tees[0].set, "junior");
}

TEST(ProfilesOfANewerGame, AreLeftAsTheyAre) {
    const std::string newer = R"({"lipout_profiles":2})";
    ScriptedPlayer player({{"/data/profiles.json", newer}});
    EXPECT_THAT(player.words(), HasSubstr("newer Lipout"));

    player.ask(ChangeProfiles{[](Profiles& profiles) { profiles.all[0].name = "Al"; }});

    EXPECT_EQ(player.files["/data/profiles.json"], newer);
}

}  // namespace
}  // namespace lipout
