#include <lipout/screens/editor/editor_screen.hpp>

#include <game/player.hpp>
#include <lipout/screens/editor/item_dials.hpp>
#include <lipout/screens/editor/lengths.hpp>
#include <support/patterns.hpp>

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace lipout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// An editor on a hole of mini-golf that goes 3 m east and then 4 m north, onto a deck 20 cm high.
struct MeasuredHole {
    explicit MeasuredHole(const std::string& units)
        : player({{"/config/settings.json",
                   R"({"format": "lipout-settings", "version": 1, "units": ")" + units + "\"}"}}) {
        Course course{
            .kind = CourseKind::minigolf,
            .ground = {.extent = {{-4.0, -8.0}, {8.0, 4.0}}, .surface = SurfaceId::carpet},
            .holes = {{.par = 3,
                       .tee = Spot{},
                       .turns = {{3.0, 0.0}},
                       .pins = {{.position = {3.0, -4.0}}}}}};
        course.decks = {{.height = 0.2}};
        course.decks[0].area.outer = {{2.0, -5.0}, {4.0, -5.0}, {4.0, -3.5}, {2.0, -3.5}};
        player.wait(0.1);
        editor = std::make_shared<EditorScreen>(
            player.game.context(),
            prepare_course(std::make_shared<BakedCourse>(bake(course)), "ell"), 0);
        player.enter(editor);
        player.wait(0.1);
    }

    [[nodiscard]] Vec2 pixel(Vec2 point) const {
        return editor->view().pixel_of(point).value_or(Vec2{});
    }

    void click_on(Vec2 point) {
        player.press_at(pixel(point));
        player.release();
    }

    ScriptedPlayer player;
    std::shared_ptr<EditorScreen> editor;
};

TEST(EditorLengths, HolesLengthFollowsADragOfItsTeeAndOfItsBend) {
    MeasuredHole hole("metres");
    ScriptedPlayer& player = hole.player;
    EXPECT_THAT(player.screen(), HasSubstr("Length\n7 m\n"));

    player.press_at(hole.pixel({0.0, 0.0}));
    player.move_to(hole.pixel({1.5, 0.0}));
    EXPECT_THAT(player.screen(), HasSubstr("Length\n5.5 m\n"));
    EXPECT_THAT(player.screen(), HasSubstr("Par 3 · 5.5 m"));
    player.tap(Key::escape);
    player.release();

    player.drag(hole.pixel({3.0, 0.0}), hole.pixel({1.5, -2.0}));  // Onto the hypotenuse.
    EXPECT_THAT(player.screen(), HasSubstr("Length\n5 m\n"));
}

TEST(EditorLengths, RulerGivesTheDistanceAndTheRiseAndChangesNothing) {
    MeasuredHole hole("metres");
    ScriptedPlayer& player = hole.player;
    player.tap(letter('M'));

    player.drag(hole.pixel({0.0, 0.0}), hole.pixel({3.0, -4.0}));
    player.move_to(hole.pixel({1.0, 0.0}));
    EXPECT_THAT(player.screen(), HasSubstr("Distance\n5 m\nRise\n20 cm up\nSlope\n4.0%\n"));

    for (const Vec2 point : {Vec2{3.0, -4.0}, Vec2{3.0, -1.0}, Vec2{0.0, -3.0}}) {
        hole.click_on(point);
    }
    player.tap(Key::backspace);
    player.move_to(hole.pixel({1.5, -1.0}));
    EXPECT_THAT(player.screen(), HasSubstr("4.5 m · 20 cm down"));

    player.tap(Key::escape);
    EXPECT_THAT(player.screen(), HasSubstr("Distance\n-\n"));
    EXPECT_FALSE(hole.editor->draft().history().can_undo());
}

TEST(EditorLengths, PlayerWhoCountsInYardsSeesNoMetres) {
    MeasuredHole hole("yards");
    ScriptedPlayer& player = hole.player;
    EXPECT_THAT(player.screen(), HasSubstr("Length\n23 ft\n"));  // 22.97

    player.tap(letter('M'));
    player.drag(hole.pixel({0.0, 0.0}), hole.pixel({3.0, -4.0}));
    EXPECT_THAT(player.screen(), HasSubstr("16.4 ft · 7.9 in up"));

    for (const char key : std::string("5678902")) {
        player.tap(letter(key));
        EXPECT_THAT(player.screen(), Not(has_pattern("[0-9] c?m\n"))) << key;
    }
    hole.click_on({0.0, -0.9});
    player.move_to(hole.pixel({1.2, -0.9}));
    EXPECT_THAT(player.screen(), HasSubstr("\n4 ft\n"));  // The grid is of feet.
}

TEST(EditorLengths, DialStepsThroughRoundInchesAndFeetAndBack) {
    CourseItem wall = Wall{.height = 0.2};
    const auto height_dial = [&wall] {
        return item_dials(wall, true, Units::imperial,
                          [&wall](const CourseItem& other, const std::string&) { wall = other; })
            .at(1);
    };
    std::vector<std::string> shown;
    for (const int step : {1, 1, 1, 1, -1, -1, -1}) {
        height_dial().adjust(step);
        shown.push_back(height_dial().value);
    }
    EXPECT_THAT(shown, ElementsAre("8 in", "10 in", "1 ft", "1.2 ft", "1 ft", "10 in", "8 in"));
    EXPECT_DOUBLE_EQ(std::get<Wall>(wall).height, 0.2032);
}

TEST(EditorLengths, ScaleBarIsOfARoundLengthInTheUnitThatIsShown) {
    const auto bar_within = [](double metres, Units units) {
        return distance_text(round_distance_within(metres, units), units);
    };
    EXPECT_EQ(bar_within(0.7, Units::metric), "50 cm");
    EXPECT_EQ(bar_within(340.0, Units::metric), "200 m");
    EXPECT_EQ(bar_within(0.2, Units::imperial), "5 in");
    EXPECT_EQ(bar_within(30.0, Units::imperial), "50 ft");
    EXPECT_EQ(bar_within(100.0, Units::imperial), "100 yd");
}

}  // namespace
}  // namespace lipout
