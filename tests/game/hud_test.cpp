#include <game/player.hpp>

#include <lipout/core/grid.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/scene/pin.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/round/scorecard.hpp>
#include <lipout/shapes/polygon.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <lipout/formats/courses/builtin.hpp>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;
using testing::Not;

/// How many of the HUD's dark strips and pictures lie over each of a grid of points, `pitch` apart.
class PanelCover {
public:
    static constexpr int pitch = 3;

    PanelCover(const Canvas& canvas, Vec2 viewport)
        : counts_(static_cast<int>(viewport.x) / pitch, static_cast<int>(viewport.y) / pitch) {
        for (const CanvasBatch& batch : canvas.batches()) {
            const bool is_map = batch.texture && batch.texture->rows() == 336;
            for (std::size_t first = 0; first < batch.vertices.size(); first += 3) {
                const auto corners = std::span(batch.vertices).subspan(first, 3);
                const auto is_strip = [](const CanvasVertex& at) {
                    return at.color == theme::strip;
                };
                if (is_map || std::ranges::all_of(corners, is_strip)) {
                    add({corners[0].position, corners[1].position, corners[2].position});
                }
            }
        }
    }

    [[nodiscard]] int most_in(const Box2& box) const {
        int most = 0;
        visit(box, [&](int column, int row, Vec2 /*point*/) {
            most = std::max(most, counts_(column, row));
        });
        return most;
    }

private:
    void visit(const Box2& box, const std::function<void(int, int, Vec2)>& use) const {
        const glm::ivec2 low = max(glm::ivec2(box.low) / pitch, 0);
        const glm::ivec2 high =
            min(glm::ivec2(box.high) / pitch + 1, glm::ivec2(counts_.columns(), counts_.rows()));
        for (int row = low.y; row < high.y; ++row) {
            for (int column = low.x; column < high.x; ++column) {
                // Off the pixels' corners, so that none is on an edge between two triangles.
                use(column, row, Vec2(column * pitch, row * pitch) + Vec2{0.3137, 0.7219});
            }
        }
    }

    void add(const std::array<Vec2, 3>& corners) {
        Box2 box;
        for (const Vec2 corner : corners) {
            box.add(corner);
        }
        visit(box, [&](int column, int row, Vec2 point) {
            int sides = 0;
            for (int edge = 0; edge < 3; ++edge) {
                const Vec2 along = corners[(edge + 1) % 3] - corners[edge];
                const double side = dot(perpendicular(along), point - corners[edge]);
                sides += static_cast<int>(side > 0.0) - static_cast<int>(side < 0.0);
            }
            counts_(column, row) += std::abs(sides) == 3 ? 1 : 0;
        });
    }

    Grid<int> counts_;
};

class OnTheScreen : public testing::Test {
protected:
    void start(const LoadedCourse& loaded, RoundSetup setup) {
        player.ask(new_round(player.game.context(), loaded, std::move(setup), Arrival::on_the_tee));
    }

    [[nodiscard]] const RoundScreen& play() const { return player.top<RoundScreen>(); }

    void wait_for(WindowSeat::Stage stage) {
        ASSERT_TRUE(player.wait_until([&] { return player.seat().stage() == stage; }));
    }

    void expect_nothing_covered(double flag_height) {
        const Frame frame = player.frame();
        const PanelCover cover(frame.overlay, player.viewport);
        EXPECT_EQ(cover.most_in({{}, player.viewport}), 1);
        for (const double height : {0.0, flag_height}) {
            const Vec3 point = play().round().hole().cup + height * up;
            if (const auto pixel = project(frame.camera, player.viewport, point)) {
                EXPECT_EQ(cover.most_in({*pixel, *pixel}), 0) << pixel->x << ", " << pixel->y;
            }
        }
    }

    void use_smallest_window_and_a_monitor() {
        player.viewport = {960.0, 540.0};
        player.link.state = LinkStatus::State::listening;
    }

    /// What a phone has left beside its buttons.
    void use_phone(bool is_upright) {
        player.viewport = is_upright ? Vec2{390.0, 650.0} : Vec2{726.0, 390.0};
        player.touch = player.is_small = true;
    }

    ScriptedPlayer player;
};

TEST_F(OnTheScreen, PhoneHeldSidewaysShowsEachMiniGolfBallClearOfThePanels) {
    use_phone(false);
    for (int hole = 0; hole < 12; ++hole) {
        start(*loaded_builtin("minigolf"), {.holes = {hole}});
        player.wait(2.0);
        const Frame frame = player.frame();
        const Vec2 ball = project(frame.camera, player.viewport, player.ball()).value();
        EXPECT_EQ(PanelCover(frame.overlay, player.viewport).most_in(box_around(ball, Vec2{16.0})),
                  0)
            << hole + 1;
    }
}

TEST_F(OnTheScreen, PhoneShowsABannerWholeAndOnNoOtherPanel) {
    for (const bool is_upright : {true, false}) {
        use_phone(is_upright);
        start(*level_course(40.0, 0.6, SurfaceId::green), {.players = {{"Bartholomew"}, {"Bo"}}});
        player.play_stroke(1.2);
        player.play_stroke(0.2);
        player.swing(std::min(1.2 * player.setup().swing().power, 1.0));
        wait_for(WindowSeat::Stage::hole_over);
        EXPECT_THAT(player.screen(), HasSubstr("Bartholomew takes the hole\n"));
        EXPECT_EQ(
            PanelCover(player.frame().overlay, player.viewport).most_in({{}, player.viewport}), 1);
    }
}

TEST_F(OnTheScreen, PhoneCardHasNineHolesAPageAndOutlastsAWindowThatGrows) {
    use_phone(true);
    start(*loaded_builtin("minigolf"), {.players = {{"Annika"}, {"Bo"}}});
    player.tap(letter('S'));
    EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("8\n9\nTotal"), HasSubstr("\nAnnika\n")));
    player.click("Other holes");
    EXPECT_THAT(player.screen(), HasSubstr("Hole\n10\n11\n12\nTotal"));

    player.viewport = {1280.0, 720.0};
    player.is_small = false;
    player.wait(0.1);
    EXPECT_THAT(player.screen(), HasSubstr("9\nOut\n10"));
}

TEST_F(OnTheScreen, WideNameGivesWayToTheCountOfStrokes) {
    start(*level_course(1000.0, 350.0), {.players = {{"WWWWWWWWWWWW"}, {"Bo"}}});
    EXPECT_THAT(player.screen(), HasSubstr("W… · stroke 1\n"));
}

TEST_F(OnTheScreen, TilesAreOfThePlayerWhoseTurnItIsAndBearTheName) {
    start(*level_course(1000.0, 350.0), {.players = {{"Bot", Skill::tour}, {"Ann"}}});
    wait_for(WindowSeat::Stage::result);
    EXPECT_THAT(player.screen(), HasSubstr("Last shot of Bot\nTotal"));
    wait_for(WindowSeat::Stage::setup);
    EXPECT_THAT(player.screen(), Not(HasSubstr("Carry")));

    player.play_stroke(0.3);
    const Stroke& own = play().round().hole().strokes.at(1);
    const double yards = length(plan(own.outcome.finish - own.from.position)) / unit::yard;
    EXPECT_THAT(player.screen(),
                HasSubstr(fmt::format("Last shot of Ann\nTotal\n{:.0f}\n", yards)));
}

TEST_F(OnTheScreen, StrokePlayOnOneHoleEndsWithACardAndPracticeWithAnotherGo) {
    for (const Format format : {Format::stroke_play, Format::practice}) {
        start(*level_course(40.0, 0.6, SurfaceId::green), {.rules = {.format = format}});
        player.play_stroke(1.2);
        EXPECT_THAT(player.logged("stop").back(), HasSubstr("holed"));
        EXPECT_EQ(player.game.is_paused(), format == Format::stroke_play);
        EXPECT_EQ(player.screen().find("Hole\n1\nTotal\n") != std::string::npos,
                  format == Format::stroke_play);
    }
}

TEST_F(OnTheScreen, CardShowsTwelveOrEighteenHolesAndEightPlayersAtOnce) {
    player.viewport = {960.0, 540.0};
    for (const int count : {12, 18}) {
        Course course = builtin_course("meadow").value();
        course.holes.resize(count, course.holes.front());
        std::string heads;
        for (int index = 0; index < count; ++index) {
            course.holes[index].number = index + 1;
            heads += fmt::format("{}\n{}", index + 1, index == 8 ? "Out\n" : "");
        }
        RoundSetup setup{.players = {}, .rules = {.format = Format::four_ball, .net = true}};
        for (int place = 0; place < max_players; ++place) {
            setup.players.push_back({.name = fmt::format("Golfer {}", place),
                                     .handicap = 3.5 * place,
                                     .tees = std::array{"back", "middle", "forward"}[place % 3]});
        }
        player.ask(new_round(player.game.context(),
                             prepare_course(std::make_shared<BakedCourse>(bake(course)), "long"),
                             setup, Arrival::on_the_tee));
        const std::size_t under = player.frame().overlay.labels().size();
        player.tap(letter('S'));

        EXPECT_THAT(player.screen(), HasSubstr(heads + "In\nGross\nHcp\nNet\n"));
        EXPECT_THAT(player.screen(),
                    testing::AllOf(HasSubstr("Forward, yd"), HasSubstr("Stroke index"),
                                   HasSubstr("Golfer 7\n")));
        const Frame frame = player.frame();
        const auto card = std::span(frame.overlay.labels()).subspan(under);
        for (const CanvasLabel& label : card) {
            const Box2 window{{}, player.viewport};
            EXPECT_TRUE(label.text.empty() ||
                        (window.contains(label.box.low) && window.contains(label.box.high)))
                << label.text;
            EXPECT_LE(
                std::ranges::count_if(
                    card, [&](const CanvasLabel& other) { return overlap(label.box, other.box); }),
                1)
                << label.text;
        }
        player.click("Next page");
        EXPECT_THAT(player.screen(),
                    testing::AllOf(HasSubstr("Golfer 8\n"), HasSubstr("Golfer 15\n")));
        player.click("Back");
    }
}

TEST_F(OnTheScreen, NoPanelCoversAnotherOrThePinOnAnyTeeOfMiniGolf) {
    use_smallest_window_and_a_monitor();
    for (int hole = 0; hole < 12; ++hole) {
        SCOPED_TRACE(hole + 1);
        start(*loaded_builtin("minigolf"), {.players = std::vector<Player>(4), .holes = {hole}});
        const HolePlay& played = play().round().hole();
        const bool flag_is_in = distance(player.ball(), played.cup) > 4.0;
        expect_nothing_covered(flag_is_in ? 0.4 * flagstick_height : 0.0);
    }
}

TEST_F(OnTheScreen, NoPanelCoversAnotherOrThePinAsOneOfFourPlayersTurnsAbout) {
    use_smallest_window_and_a_monitor();
    LoadedCourse loaded = *level_course(600.0, 120.0);
    Course course = loaded.baked->course;
    course.credit = "© OpenStreetMap contributors; heights from mapterhorn.com/attribution";
    start(with_baked(loaded, bake(course)),
          {.players = std::vector<Player>(4), .rules = {.format = Format::practice}});
    for (int each = 0; each < 4; ++each) {
        player.play_stroke(0.4);
    }
    ASSERT_THAT(player.screen(), HasSubstr("Carry"));
    EXPECT_THAT(player.words(), HasSubstr(course.credit));
    player.tap(letter('A'));
    player.wait(0.1);
    player.drag({700.0, 445.0}, {60.0, 445.0});
    for (int step = 0; step < 20; ++step) {
        SCOPED_TRACE(step);
        player.drag({400.0, 445.0}, {465.0, 445.0});
        expect_nothing_covered(flagstick_height);
    }
}

TEST_F(OnTheScreen, ButtonsGiveWayToTheFlagOnAPuttOfAnyLength) {
    use_smallest_window_and_a_monitor();
    const auto loaded = level_course(100.0, 30.0, SurfaceId::green);
    for (const double metres : {4.5, 5.0, 6.0, 7.0, 9.0}) {
        SCOPED_TRACE(metres);
        Round round = start_round(*loaded->baked);
        round.holes[0].balls[0].lie.position.z = metres - 30.0;
        player.ask(player.game.context().navigator->play(loaded, round, Arrival::on_the_tee, {}));
        wait_for(WindowSeat::Stage::setup);
        expect_nothing_covered(flagstick_height);
        EXPECT_THAT(player.screen(), HasSubstr("Pause"));
    }
}

TEST(CupHalo, FollowsTheCupAndNoMiniGolfHoleWithSeveralPinsHasARingOfPaint) {
    const BakedCourse& course = *loaded_builtin("minigolf")->baked;
    int moving = 0;
    for (BakedHole hole : course.holes) {
        if (hole.pins.size() == 1) {
            EXPECT_FALSE(cup_halo(course, hole));
            continue;
        }
        ++moving;
        for (const Vec3 pin : hole.pins) {
            hole.cup = pin;
            EXPECT_LT(distance(Vec3{cup_halo(course, hole).value().world_from_model[3]}, pin),
                      1e-5);
            for (const Region& region : course.course.regions) {
                const auto is_near = [&](Vec2 corner) { return distance(corner, plan(pin)) < 1.0; };
                EXPECT_FALSE(std::ranges::all_of(region.area.outer, is_near)) << hole.number;
            }
        }
    }
    EXPECT_EQ(moving, 3);
}

}  // namespace
}  // namespace lipout
