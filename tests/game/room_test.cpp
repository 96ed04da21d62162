#include <game/player.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/screens/round/round_picture.hpp>
#include <lipout/shapes/polygon.hpp>
#include <support/patterns.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

const Launch good_drive{62.0, 0.2, 0.0, 280.0};

class InARoom : public testing::Test {
protected:
    void SetUp() override {
        player.link.state = LinkStatus::State::connected;
        player.remote.url = "on";
    }

    void tee_off(RoundSetup setup, const LoadedCoursePtr& loaded = loaded_builtin("links")) {
        player.ask(
            new_round(player.game.context(), *loaded, std::move(setup), Arrival::on_the_tee));
        player.wait(0.5);
    }

    void play(const Launch& launch) {
        player.hit(launch);
        player.command(R"({"do":"next"})");
    }

    [[nodiscard]] const Round& round() const { return player.top<RoundScreen>().round(); }

    Json phone() {
        player.wait(0.2);
        return Json::parse(player.asked<ShowOnRemote>().back().json).at("play");
    }

    ScriptedPlayer player;
};

std::vector<Box2> panels_of(const HudLayout& layout) {
    const RoomPanels& room = layout.room.value();
    std::vector boxes{layout.hole, layout.club,   layout.pin,   layout.wind,
                      layout.map,  room.delivery, room.caption, room.menu};
    boxes.insert(boxes.end(), room.tiles.begin(), room.tiles.end());
    boxes.insert(boxes.end(), room.standings.begin(), room.standings.end());
    std::erase_if(boxes, [](const Box2& box) { return box.empty(); });
    return boxes;
}

void expect_apart(const std::vector<Box2>& boxes) {
    for (std::size_t one = 0; one < boxes.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            ASSERT_FALSE(overlap(boxes[one], boxes[other])) << one << " and " << other;
        }
    }
}

TEST_F(InARoom, FiguresAreATwentyFifthOfTheScreenAndNothingIsCoveredOrNamesAKey) {
    for (const Vec2 viewport : {Vec2{1024.0, 768.0}, Vec2{1920.0, 1080.0}}) {
        player.viewport = viewport;
        tee_off({.players = {{"Ann"}, {"Bob"}, {"Cy"}, {"Di"}}});
        player.hit(good_drive);
        player.send_club_data(
            {.speed = 93.0 * unit::mph, .attack = 0.03, .face = 0.01, .path = -0.04});
        ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
        player.wait(10.0);

        const Frame frame = player.frame();
        const std::string to_pin =
            fmt::format("{:.0f} yd", length(plan(round().hole().cup - player.ball())) / unit::yard);
        for (const std::string& text :
             {std::string("Bob"), std::string("Driver"), to_pin, std::string("139"),
              std::string("11.5°"), std::string("2674"), std::string("93")}) {
            const auto label = std::ranges::find(frame.overlay.labels(), text, &CanvasLabel::text);
            ASSERT_NE(label, frame.overlay.labels().end()) << text << " among\n" << player.screen();
            EXPECT_GE(label->box.size().y, viewport.y / 25.0) << text;
        }
        const HudLayout layout = round_layout(player.seat(), viewport, player.game.context());
        std::vector<Box2> boxes = panels_of(layout);
        EXPECT_THAT(boxes, SizeIs(8 + 6 + 4));
        boxes.push_back(layout.keep_clear.value());
        boxes.push_back(
            box_around(project(frame.camera, viewport, player.ball()).value(), Vec2{20.0}));
        expect_apart(boxes);
        EXPECT_THAT(player.screen(), Not(has_pattern("Space|Esc|Tab")));
        player.ask(LeaveScreen{});
    }
}

TEST(RoomLayout, KeepsItsPanelsApartWhereverTheBallAndThePinAre) {
    for (int seed = 0; seed < 2000; ++seed) {
        Rng rng(seed);
        const Vec2 viewport{rng.uniform(640.0, 3000.0), rng.uniform(480.0, 1400.0)};
        const auto anywhere = [&] { return viewport * Vec2{rng.uniform(), rng.uniform()}; };
        const RoomNeeds needs{box_around(anywhere(), viewport * Vec2{0.05, 0.2}), anywhere(),
                              static_cast<std::size_t>(rng.below(10)), true};
        const HudLayout layout = room_layout(
            viewport,
            {.tiles = std::vector<std::string>(rng.below(11)), .text_size = rng.uniform(0.75, 1.5)},
            needs);

        ASSERT_FALSE(layout.hole.empty() || layout.pin.empty()) << seed;
        for (const Box2& clear : {*needs.pin, box_around(*needs.ball, Vec2{10.0})}) {
            std::vector<Box2> boxes = panels_of(layout);
            boxes.push_back(clear);
            expect_apart(boxes);
        }
    }
}

// By similar triangles, a ball that goes 1 m right in 3 m meets the screen 1 m right of the mat.
TEST(RoomCamera, ShowsABallWhereItMeetsTheScreen) {
    const Vec2 viewport{1600.0, 900.0};
    const Camera camera = room_camera(
        {}, viewport,
        {.has_true_view = true, .screen_width = 4.0, .screen_distance = 3.0, .offset = -0.5});

    const Vec2 pixel = project(camera, viewport, {10.0, 0.0, -30.0}).value();

    EXPECT_NEAR(pixel.x, 800.0 + (1.0 - 0.5) * 400.0, 1e-6);
    EXPECT_NEAR(ray_through(camera, viewport, pixel).direction.x, std::sqrt(0.1), 1e-9);
}

TEST_F(InARoom, CarryShowsAsTheBallLandsAndTheTotalAsItStops) {
    tee_off({});
    player.hit(good_drive);
    EXPECT_THAT(player.screen(), HasSubstr("Carry\n–\nTotal\n–\nBall speed, mph\n139"));
    player.wait(round().hole().strokes.back().outcome.landing_time);
    EXPECT_THAT(player.screen(), has_pattern("Carry, yd\n2[0-9]+\nTotal\n–"));
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::setup));
    EXPECT_THAT(player.screen(), HasSubstr("Total, yd\n2"));
}

TEST_F(InARoom, MisreadIsOfferedBackAndLeavesThePlayersShots) {
    tee_off({.players = {{.name = "Ann", .profile = 0}}});
    play({108.0, 0.2, 0.0, 280.0});
    EXPECT_THAT(player.words(), HasSubstr("looks like a misread"));
    EXPECT_TRUE(player.practice().shots.at(0).is_misread);
    EXPECT_THAT(phone()["actions"].dump(), HasSubstr("misread: free"));

    player.tap(Key::pad_b);
    EXPECT_EQ(round().ball().strokes, 0);
    EXPECT_TRUE(round().counts);
    EXPECT_THAT(player.practice().shots, SizeIs(0));
    EXPECT_TRUE(player.asked<TellMonitor>().back().ready);
}

TEST_F(InARoom, MulliganAfterTheLastHoleTakesTheRoundOutOfTheRecordsAgain) {
    auto loaded = std::make_shared<LoadedCourse>(*level_course(400.0, 100.0, SurfaceId::green));
    loaded->source = "level";
    tee_off({.players = {{.profile = 0}},
             .rules = {.mulligans = 1, .auto_putt = AutoPutt::rings, .two_putt_ring = 50.0}},
            loaded);
    player.command(R"({"do":"club","club":"PW"})");
    play({38.0, 0.45, 0.0, 900.0});
    EXPECT_THAT(player.words(), HasSubstr("2 putts from"));
    ASSERT_TRUE(player.wait_for(WindowSeat::Stage::card));
    EXPECT_THAT(player.game.context().profiles.active().rounds, SizeIs(1));

    player.command(R"({"do":"mulligan"})");
    EXPECT_THAT(player.game.context().profiles.active().rounds, SizeIs(0));
    play({10.0, 0.45, 0.0, 300.0});

    EXPECT_EQ(player.game.context().profiles.active().rounds.at(0).totals.strokes, 4);
    const CourseBests bests = parse_bests(player.files["/data/bests.json"], "").at("level");
    EXPECT_EQ(bests.rounds, 1);
    EXPECT_EQ(bests.strokes, 4);
}

TEST_F(InARoom, PhoneAimsUnderAMenuAndIsToldWhatCannotBeDone) {
    tee_off({});
    const Vec3 ball = player.ball();
    player.tap(Key::escape);
    player.command(Json{{"do", "aim"}, {"at_m", {ball.x + 100.0, ball.z}}}.dump());

    EXPECT_FALSE(player.game.is_paused());
    EXPECT_NEAR(player.setup().swing().heading, pi / 2.0, 1e-9);
    EXPECT_GE(player.setup().swing().club, Club::nine_iron);
    for (const char* line :
         {"", "[]", R"({"do":"drop","option":0})", R"({"do":"aim","at_m":[1e300,0]})"}) {
        const Round before = round();
        player.wait(15.0);
        player.command(line);
        EXPECT_EQ(round(), before);
        EXPECT_THAT(player.asked<ShowOnRemote>().back().json, HasSubstr("could not be done"));
    }
}

TEST_F(InARoom, AimAtTheBallOrPastTheEndOfTheWorldLeavesAShotToPlay) {
    for (const bool is_range : {false, true}) {
        is_range ? player.enter(named_screens().front().make(player.game.context()))
                 : tee_off({.rules = {Format::practice}});
        for (const Json& point : {Json{1e9, -1e9}, phone()["map"]["ball"]}) {
            player.command(Json{{"do", "aim"}, {"at_m", point}}.dump());
            EXPECT_TRUE(phone()["map"]["aim"][0].is_number());
        }
        player.hit(good_drive);
        EXPECT_THAT(player.logged("stroke"), SizeIs(is_range ? 2 : 1));
    }
}

TEST_F(InARoom, PracticeGreenGoesFromPuttsToChipsAndSand) {
    player.enter(std::ranges::find(named_screens(), "practice-green", &NamedScreen::name)
                     ->make(player.game.context()));
    EXPECT_NEAR(length(plan(round().hole().cup - player.ball())) / unit::foot, 4.0, 0.01);
    EXPECT_EQ(player.asked<TellMonitor>().back().club_code, "PT");
    std::set<SurfaceId> lies;
    for (int place = 0; place < 12; ++place) {
        player.command(R"({"do":"again"})");
        lies.insert(player.setup().lie().surface);
    }
    EXPECT_THAT(lies, testing::IsSupersetOf({SurfaceId::green, SurfaceId::fringe, SurfaceId::rough,
                                             SurfaceId::sand}));
}

TEST_F(InARoom, BallThatIsPlacedAnywhereIsPlayedFromThereAgain) {
    tee_off({.conditions = {.wind_speed = 0.0}}, level_course(400.0, 100.0));
    player.tap(Key::escape);
    player.click("This hole");
    player.click("Practise from any place");
    player.press_at(player.viewport * Vec2{0.6, 0.6});
    player.release();
    const Vec3 placed = player.ball();
    EXPECT_GT(placed.x, 50.0);
    EXPECT_GT(placed.z, 30.0);
    EXPECT_EQ(round().hole().air.wind, Vec3{});

    play(good_drive);
    player.tap(letter('R'));
    EXPECT_EQ(player.ball(), placed);
}

}  // namespace
}  // namespace lipout
