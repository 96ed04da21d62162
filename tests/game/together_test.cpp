#include <game/player.hpp>
#include <net/wire.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/screens/round/other_players.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

/// A window that joins or hosts a round on the meadow, in which Bo plays from elsewhere.
class WithOthers : public testing::Test {
protected:
    void open(Rules rules, bool is_host) {
        const LoadedCoursePtr meadow = loaded_builtin("meadow");
        const std::string text = course_text(meadow->baked->course);
        const RoundSetup setup{.players = {}, .rules = rules};
        course = {std::make_shared<BakedCourse>(prepared(*meadow->baked, {}, setup.seed)),
                  meadow->bag};
        wire.emplace(
            HostedCourse{course, text},
            HostSettings{.terms = {tag_of(text, "meadow", "Meadow", {}), setup, 2, !is_host},
                         .host_key = is_host ? sha256(key) : ""});
        player.ask(player.game.context().navigator->meet(
            {"http://127.0.0.1:1/code",
             {visitor_of(player.game.context().profiles.active())},
             is_host}));
        connect();
        ASSERT_TRUE(until_shown("1 of 2 seats"));
        bo.emplace(*wire, course, std::vector<std::string>{"Bo"});
    }

    void connect() {
        end = std::make_shared<WireEnd<Connection>>(*wire);
        end->link = "http://127.0.0.1:1/code";
        end->key = key;
        player.answer(player.asked<Connect>().back().reply_to, [this] { return end; });
    }

    bool until(const std::function<bool()>& done) {
        for (int step = 0; step < 600 && !done(); ++step) {
            wire->pump(0.1);
            if (bo) {
                bo->update(wire->now);
            }
            player.wait(0.1);
        }
        return done();
    }

    bool until_shown(const std::string& words) {
        return until([&] { return player.words().find(words) != std::string::npos; });
    }

    bool until_at(WindowSeat::Stage stage) {
        return until([&] {
            return dynamic_cast<const RoundScreen*>(player.game.screen()) != nullptr &&
                   player.seat().stage() == stage;
        });
    }

    [[nodiscard]] const Round& judged() const { return *wire->host->round(); }

    const std::string key = sha256("this window");
    SharedCourse course;
    std::optional<Wire> wire;
    std::optional<WiredGuest> bo;
    std::shared_ptr<WireEnd<Connection>> end;
    ScriptedPlayer player;
};

TEST_F(WithOthers, AnothersStrokeIsATracerAndTheFinishedRoundIsKept) {
    open({.mulligans = 1, .ready_golf = true}, false);
    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    const Vec3 wind = judged().hole().air.wind;
    for (const Action action : {Action::wind_speed, Action::back_to_tee, Action::next_terrain}) {
        player.tap(player.game.context().key_for(action));
    }
    bo->play();
    ASSERT_TRUE(until([&] { return !player.seat().shared()->tracers().empty(); }));
    EXPECT_EQ(player.seat().stage(), WindowSeat::Stage::setup);
    EXPECT_EQ(player.top<RoundScreen>().round().hole().air.wind, wind);
    EXPECT_TRUE(until_shown(news_of_stroke(judged(), player.game.context().settings.units)));

    player.hit({.speed = 60.0, .elevation = 0.2, .spin_rate = 300.0});
    EXPECT_EQ(player.seat().stage(), WindowSeat::Stage::flight);  // Before the host has answered.
    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    player.tap(player.game.context().key_for(Action::retry));
    ASSERT_TRUE(until_shown("takes a mulligan"));
    EXPECT_EQ(judged().hole().strokes.size(), 1U);

    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    player.command(R"({"do":"pick_up"})");
    ASSERT_TRUE(until_shown("Bo is playing"));
    bo->play();
    ASSERT_TRUE(until_at(WindowSeat::Stage::flight));  // Now there is time to watch it.
    bo->guest.send(bo->guest.shared()->move_for(1, PickUp{}, *course.bag));
    ASSERT_TRUE(until_at(WindowSeat::Stage::card));
    EXPECT_EQ(parse_round(player.files.at("/data/rounds/0001-meadow.json"), "").round.holes,
              judged().holes);
    EXPECT_EQ(player.game.context().profiles.active().rounds.size(), 1U);
    EXPECT_FALSE(player.files.contains("/state/together/joined.json"));
}

TEST_F(WithOthers, NoStrokeIsTakenWhileCutOffAndTheTitleLeadsBackToTheBall) {
    open({.ready_golf = true}, false);
    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    player.hit({.speed = 40.0, .elevation = 0.3, .spin_rate = 300.0});
    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    const Vec3 ball = player.ball();
    end->loses_messages = true;
    wire->cut(end->number);
    ASSERT_TRUE(until_shown("cannot be reached"));
    player.hit({.speed = 40.0, .elevation = 0.3});
    EXPECT_THAT(player.words(), HasSubstr("That shot was not played"));
    player.tap(Key::space);
    player.wait(0.1);
    EXPECT_TRUE(player.seat().is_aiming());

    player.tap(Key::escape);
    player.click("Title screen");
    player.click("Leave it");
    player.wait(0.1);
    player.click("Play together");
    player.click("Go back to Meadow");
    connect();
    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    EXPECT_EQ(player.ball(), ball);
}

TEST_F(WithOthers, HostStartsAMatchAndPassesOverSomeoneWhoHasGone) {
    open({.format = Format::match_play}, true);
    ASSERT_TRUE(until_shown("2 of 2 seats"));
    player.click("Bo…");
    player.click("Move up");
    ASSERT_TRUE(until_shown("Tee off"));
    player.click("Tee off");
    ASSERT_TRUE(until_shown("Bo is playing"));
    player.hit({.speed = 40.0, .elevation = 0.3});
    EXPECT_THAT(player.words(), HasSubstr("Bo was to play"));

    wire->cut(bo->end.number);
    bo.reset();
    ASSERT_TRUE(until_shown("Waiting for Bo (away)"));
    EXPECT_THAT(player.words(), HasSubstr("Bo · away"));
    player.tap(Key::escape);
    player.click("Players…");
    player.click("Bo…");
    player.click("Pass over on hole 1");
    ASSERT_TRUE(until([&] { return is_round_over(judged()); }));
    EXPECT_EQ(judged().hole().balls[0].status, BallStatus::picked_up);
}

TEST_F(WithOthers, HostIsAskedBeforeTeeingOffAlone) {
    open({.ready_golf = true}, true);
    wire->cut(bo->end.number);
    bo.reset();
    ASSERT_TRUE(until_shown("Tee off"));
    EXPECT_THAT(player.words(), HasSubstr("(you)"));
    player.tap(Key::enter);
    EXPECT_EQ(player.asked<CopyText>().size(), 1U);
    player.click("Tee off");
    ASSERT_TRUE(until_shown("Nobody else has joined"));
    EXPECT_EQ(wire->host->round(), nullptr);
    player.click("Start without them");
    EXPECT_TRUE(until_at(WindowSeat::Stage::setup));
}

TEST_F(WithOthers, SomeoneWhoIsRemovedIsMarkedAndDoesNotWin) {
    open({.ready_golf = true}, true);
    ASSERT_TRUE(until_shown("2 of 2 seats"));
    ASSERT_TRUE(until_shown("Tee off"));
    player.click("Tee off");
    ASSERT_TRUE(until_at(WindowSeat::Stage::setup));
    ASSERT_TRUE(until([&] {
        bo->play();
        return !judged().hole().balls[1].is_in_play();
    }));
    player.tap(Key::escape);
    for (const char* row :
         {"Players…", "Bo…", "Remove from the round", "Remove them", "Back", "Resume"}) {
        player.click(row);
    }
    ASSERT_TRUE(until_shown("Bo · removed"));
    player.command(R"({"do":"pick_up"})");
    ASSERT_TRUE(until_shown("Bo (removed)"));
    EXPECT_THAT(player.words(), HasSubstr("Player wins, as Bo was removed"));
}

TEST(PlayTogether, NothingListensUntilThePlayerSaysWhoMayReachIt) {
    ScriptedPlayer player;
    player.enter(make_title(player.game.context()));
    for (const char* row : {"Play together", "Host a round", "Links", "Host it"}) {
        player.click(row);
        player.wait(0.1);
    }
    EXPECT_TRUE(player.asked<Connect>().empty());
    player.click("For this computer only");
    ASSERT_EQ(player.asked<Connect>().size(), 1U);
    EXPECT_FALSE(player.asked<Connect>().front().meeting->plan->is_for_network);
}

}  // namespace
}  // namespace lipout
