#include <lipout/screens/editor/editor_screen.hpp>

#include <game/player.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/edits/edits.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/screens/editor/item_dials.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

template <typename Value>
const Value& any_of_these(const std::vector<Value>& values, Rng& rng) {
    return values[rng.below(static_cast<int>(values.size()))];
}

std::vector<Vec2> scattered_points(int count, Rng& rng) {
    std::vector<Vec2> points(count);
    for (Vec2& point : points) {
        point = {rng.uniform(-20.0, 20.0), rng.uniform(-20.0, 20.0)};
    }
    return points;
}

Course with_any_addition(const Course& course, Toolbox& tools, const BakedCourse& baked, Rng& rng) {
    tools.tool = static_cast<EditorTool>(1 + rng.below(static_cast<int>(EditorTool::model)));
    if (tools.preset() == nullptr) {
        tools.brush.kind = static_cast<GroundBrush::Kind>(rng.below(4));
        return sculpted(course, tools.brush, scattered_points(1 + rng.below(2), rng), baked);
    }
    tools.next_preset(rng.below(10));
    const ItemLine line{scattered_points(3 + rng.below(4), rng), rng.below(2) == 0};
    const int hole = rng.below(static_cast<int>(course.holes.size()));
    return with_furnished(course, with_lines(tools.preset()->item, {line}), hole).course;
}

/// Turns one dial, often as far as it goes.
CourseItem with_any_dial_turned(CourseItem item, Rng& rng) {
    const int step = rng.below(2) == 0 ? -1 : 1;
    const int dial = rng.below(100);
    for (int turns = rng.below(2) == 0 ? 1 : 80; turns > 0; --turns) {
        const std::vector<Widget> dials =
            item_dials(item, true, dial % 3 == 0 ? Units::metric : Units::imperial,
                       [&](const CourseItem& other, const auto&) { item = other; });
        if (!dials.empty()) {
            dials[dial % dials.size()].adjust(step);
        }
    }
    return item;
}

Course with_any_edit(const Course& course, Toolbox& tools, const BakedCourse& baked, Rng& rng) {
    const int choice = rng.below(14);
    const int holes = static_cast<int>(course.holes.size());
    const std::vector<ItemId> ids = item_ids(course);
    if (choice < 5 || ids.empty()) {
        return with_any_addition(course, tools, baked, rng);
    }
    const ItemId id = any_of_these(ids, rng);
    const CourseItem item = item_of(course, id).value_or(CourseItem{});
    switch (choice) {
        case 5:
            return with_item(course, id, moved_by(item, scattered_points(1, rng)[0]));
        case 6:
            return with_item(course, id, turned_by(item, rng.uniform(-4.0, 4.0)));
        case 7:
            return without_item(course, id);
        case 8:
            return with_new_hole(course, rng.below(holes + 1));
        case 9:
            return holes > 1 ? without_hole(course, rng.below(holes)) : course;
        case 10:
            return with_holes_swapped(course, rng.below(holes), 0);
        default:
            return with_item(course, id, with_any_dial_turned(item, rng));
    }
}

TEST(RandomEdits, AreAllUndoneAndRedoneAndSurviveSavingAndLoading) {
    const std::vector<Course> starts{blank_course(CourseKind::minigolf),
                                     blank_course(CourseKind::golf),
                                     builtin_course("meadow").value_or(Course{})};
    const BakedCourse baked = bake(starts[0]);
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Rng rng{8, seed};
        std::vector<Course> steps{starts[seed % starts.size()]};
        Toolbox tools(steps[0].kind);
        CourseHistory history(steps[0]);
        for (int edit = 0; edit < 100; ++edit) {
            history.preview(with_any_edit(history.present(), tools, baked, rng));
            if (history.commit("edit")) {
                steps.push_back(history.present());
            }
        }
        ASSERT_GT(steps.size(), 60U);
        EXPECT_TRUE(parse_course(course_text(steps.back()), "saved") == steps.back()) << seed;
        for (std::size_t step = steps.size() - 1; step-- > 0;) {
            history.undo();
            ASSERT_TRUE(history.present() == steps[step]) << seed << ' ' << step;
        }
        EXPECT_FALSE(history.can_undo());
        while (history.can_redo()) {
            history.redo();
        }
        EXPECT_TRUE(history.present() == steps.back()) << seed;
    }
}

class Editing : public testing::Test {
protected:
    Editing() { restart("New mini-golf"); }

    void restart(std::string_view choice) {
        editor = std::make_shared<EditorScreen>(player.game.context());
        player.enter(editor);
        player.wait(0.1);
        player.click(choice);
        player.wait(0.1);
    }

    [[nodiscard]] const Course& course() const { return editor->draft().course(); }
    [[nodiscard]] Vec2 pixel(Vec2 point) const {
        return editor->view().pixel_of(point).value_or(Vec2{});
    }

    void try_a_short_hole() {
        player.tap(letter('3'));
        click_on({-1, 0});
        click_on({1, 0});
        player.tap(letter('P'));
        player.wait(0.1);
        ASSERT_NE(player.game.screen(), editor.get());
    }

    void click_on(Vec2 point) {
        player.press_at(pixel(point));
        player.release();
    }

    void tap_with_control(char key) {
        player.hold(Key::control);
        player.tap(letter(key));
        player.let_go(Key::control);
    }

    void draw_lane() {
        for (const Vec2 corner : lane) {
            click_on(corner);
        }
        click_on(lane.front());
    }

    /// The number of walls in each recovery file.
    [[nodiscard]] std::vector<std::size_t> walls_at_risk() const {
        std::vector<std::size_t> walls;
        for (const auto& [path, bytes] : player.files) {
            if (path.starts_with("/state/")) {
                walls.push_back(parse_course(bytes, path).walls.size());
            }
        }
        return walls;
    }

    /// Another game opens an editor on the same disk, and acts while this one stands still.
    void in_another_editor(const std::function<void(ScriptedPlayer&)>& act) {
        ScriptedPlayer other(player.files);
        other.wait(0.5);
        other.enter(std::make_shared<EditorScreen>(other.game.context()));
        other.wait(0.1);
        act(other);
        other.wait(0.1);
        player.files = other.files;
    }

    const std::vector<Vec2> lane{{-2, -0.75}, {2, -0.75}, {2, 0.75}, {-2, 0.75}};
    /// For a grid of 25 cm.
    const std::string metric = R"({"format": "lipout-settings", "version": 1, "units": "metres"})";
    ScriptedPlayer player{std::map<std::string, std::string>{{"/config/settings.json", metric}}};
    std::shared_ptr<EditorScreen> editor;
};

TEST_F(Editing, NamesWhatIsMissingAndPlaysFromThePointerAndComesBack) {
    draw_lane();
    player.tap(letter('P'));
    EXPECT_THAT(player.screen(), testing::HasSubstr("needs a tee and a cup"));
    player.click("Hole 1 has no tee");
    click_on({-1.5, 0});
    click_on({2, 0});
    EXPECT_THAT(player.screen(), testing::HasSubstr("the cup is inside a wall"));
    player.drag(pixel({2, 0}), pixel({1.5, 0.25}));
    EXPECT_THAT(editor->draft().faults(), testing::IsEmpty());
    EXPECT_EQ(course().holes[0].pins[0].position, (Vec2{1.5, 0.25}));

    player.move_to(pixel({0.5, 0}));
    player.tap(letter('E'));
    player.wait(0.1);
    EXPECT_LT(distance(plan(player.ball()), Vec2{0.5, 0}), 0.02);
    player.tap(letter('E'));
    EXPECT_EQ(player.game.screen(), editor.get());
}

TEST_F(Editing, WallIsReshapedByItsPointsAndEscapeAbandonsADrag) {
    draw_lane();
    player.drag(pixel({0, -0.75}), pixel({0, -1.5}));
    player.drag(pixel({2, 0.75}), pixel({2.5, 1}));
    click_on({-2, 0.75});
    player.tap(Key::erase);
    player.press_at(pixel({0, -1.5}));
    player.move_to(pixel({1, 1}));
    player.tap(Key::escape);
    player.release();

    const std::vector<Vec2> reshaped{{-2, -0.75}, {0, -1.5}, {2, -0.75}, {2.5, 1}};
    EXPECT_EQ(course().walls.at(0).rod.points, reshaped);
    EXPECT_EQ(course().regions.at(0).area.outer, reshaped);
    for (int step = 0; step < 3; ++step) {
        tap_with_control('Z');
    }
    EXPECT_EQ(course().walls.at(0).rod.points, lane);
}

TEST_F(Editing, BunkerTooSmallOnTheScreenForHandlesIsDraggedWhole) {
    const LoadedCoursePtr level = level_course(1000.0, 450.0);
    Course sandy = with_editable_ground(level->baked->course);
    const Vec2 middle{40.0, -200.0};
    sandy.regions = {{.surface = SurfaceId::sand, .area = {regular_polygon(middle, 5.0, 12)}}};
    editor =
        std::make_shared<EditorScreen>(player.game.context(), with_baked(*level, bake(sandy)), 0);
    player.enter(editor);
    player.wait(0.1);

    click_on(middle);
    EXPECT_THAT(player.words(), testing::HasSubstr("Zoom in to reshape it"));
    player.drag(pixel(middle), pixel(middle + Vec2{60.0, 0.0}));

    const Box2 box = bounds_of(lines_of(course().regions.at(0)).front().points);
    EXPECT_NEAR(box.size().x, 10.0, 0.01);
    EXPECT_NEAR(box.centre().x, 100.0, 1.0);
}

TEST_F(Editing, DroppedPictureIsCarriedInTheSavedCourse) {
    Image picture{8, 8, rgb(0xFF0000)};
    picture(0, 0).alpha = 0;
    player.files["/clear.png"] = encode_png(Image{4, 4, {.alpha = 0}});
    player.files["/tile.png"] = encode_png(picture);
    player.drop({"/clear.png", "/tile.png"});
    player.wait(0.1);
    EXPECT_THAT(player.screen(), testing::HasSubstr("/clear.png: "));
    tap_with_control('S');
    player.tap(Key::enter);
    player.wait(0.1);

    EXPECT_THAT(walls_at_risk(), testing::IsEmpty());
    const Course saved = parse_course(player.asked<WriteFile>().back().bytes, "saved");
    EXPECT_EQ(*saved.sprites.at(0).picture, picture);
}

TEST_F(Editing, WorkIsRecoveredAfterACrashAndKeptUntilThePlayerGivesItUp) {
    draw_lane();
    player.wait(0.1);
    const Course crashed = course();

    restart("Recover them");
    EXPECT_TRUE(course() == crashed);

    player.disk_is_full = true;
    player.close_window();
    for (int press = 0; press < 2; ++press) {  // Save, under the name that is offered.
        player.tap(Key::enter);
        player.wait(0.1);
    }
    EXPECT_THAT(player.screen(), testing::HasSubstr("the disk is full"));
    EXPECT_TRUE(player.asked<Quit>().empty());
    EXPECT_THAT(walls_at_risk(), testing::ElementsAre(1));

    player.close_window();
    player.click("Discard the changes");
    EXPECT_EQ(player.asked<Quit>().size(), 1U);
    EXPECT_THAT(walls_at_risk(), testing::IsEmpty());
}

TEST_F(Editing, RecoveredWorkKeepsItsOldFileUntilItHasANewOne) {
    draw_lane();
    player.wait(0.1);
    player.disk_is_full = true;
    restart("Recover them");
    EXPECT_THAT(walls_at_risk(), testing::ElementsAre(1));
}

TEST_F(Editing, EachOfTwoEditorsKeepsItsOwnWork) {
    draw_lane();
    player.wait(0.1);
    in_another_editor([](ScriptedPlayer& other) {
        other.click("Leave them for now");
        other.click("New golf course");
        other.wait(0.1);
        other.click("Add");
    });
    EXPECT_THAT(walls_at_risk(), testing::UnorderedElementsAre(0, 1));

    player.close_window();
    player.click("Discard the changes");
    EXPECT_THAT(walls_at_risk(), testing::ElementsAre(0));
}

TEST_F(Editing, WorkThatAnotherEditorDiscardsIsWrittenAgain) {
    draw_lane();
    player.wait(0.1);
    in_another_editor([](ScriptedPlayer& other) { other.click("Discard them"); });
    ASSERT_THAT(walls_at_risk(), testing::IsEmpty());
    player.wait(3.0);
    EXPECT_THAT(walls_at_risk(), testing::ElementsAre(1));
}

TEST_F(Editing, FirstSaveGoesToThePlayersCoursesAndNamesTheCourse) {
    const std::string path = "/data/courses/first hole.lipout";
    draw_lane();
    tap_with_control('S');
    player.type("first hole");
    player.tap(Key::enter);
    player.wait(0.1);

    EXPECT_EQ(parse_course(player.files.at(path), path).name, "first hole");
    EXPECT_THAT(walls_at_risk(), testing::IsEmpty());

    player.wait(10.0);  // For the notice, which names the file too.
    restart("Open one of your courses");
    player.click("first hole.lipout");
    player.wait(0.1);
    EXPECT_EQ(course().name, "first hole");
    EXPECT_EQ(player.asked<ReadFile>().back().most_bytes, 512U << 20U);
}

TEST_F(Editing, CourseGoesByEachNameThatItIsSavedUnder) {
    for (const std::string name : {"Copy", "Water Meadow"}) {
        player.click("Menu");
        player.click("Save as");
        player.type(name);
        player.tap(Key::enter);
        player.wait(0.1);
        EXPECT_EQ(parse_course(player.files.at("/data/courses/" + name + ".lipout"), "").name,
                  name);
    }
    player.wait(10.0);  // For the notice, which names the file too.
    ASSERT_NO_FATAL_FAILURE(try_a_short_hole());
    EXPECT_THAT(player.screen(), testing::HasSubstr(" · Water Meadow"));
}

TEST_F(Editing, NameThatThePlayerGaveOutlastsTheFilesName) {
    player.click("Menu");
    player.click("Name the course");
    player.type("St Anne's");
    player.tap(Key::enter);
    tap_with_control('S');
    player.type("copy");
    player.tap(Key::enter);
    player.wait(0.1);

    EXPECT_EQ(parse_course(player.files.at("/data/courses/copy.lipout"), "").name, "St Anne's");
}

TEST_F(Editing, DamagedRecoveryFileIsSetAside) {
    player.files["/state/unsaved.lipout"] = "{\"lipout_course\": 1, \"holes\": [";
    restart("Recover them");
    EXPECT_TRUE(player.files.contains("/state/unsaved.lipout.damaged"));
}

TEST_F(Editing, TerrainInPlayIsOneKeyAwayAndIsMadeShapeableOnlyWhenAsked) {
    player.play(level_course(60.0, 20.0));
    player.wait(0.1);
    player.tap(letter('E'));
    player.wait(0.1);
    const auto& opened = player.top<EditorScreen>();
    const auto raise = [&] {
        player.press_at({640, 330});
        player.release();
    };
    player.click("Ground");
    raise();
    ASSERT_TRUE(opened.draft().course().terrain);
    player.click("Make it shapeable");
    player.wait(0.1);
    raise();
    player.wait(0.1);

    EXPECT_NEAR(opened.draft().loaded()->baked->bounds.high.y, 2.0, 0.1);
}

TEST_F(Editing, ClosingTheWindowDuringATrialAsksAboutTheCourse) {
    ASSERT_NO_FATAL_FAILURE(try_a_short_hole());

    player.close_window();
    EXPECT_THAT(player.asked<Quit>(), testing::IsEmpty());
    EXPECT_THAT(player.screen(), testing::HasSubstr("Save your changes?"));
}

TEST_F(Editing, TerrainThatOpensDuringATrialLeavesTheUnsavedCourseAlone) {
    ASSERT_NO_FATAL_FAILURE(try_a_short_hole());

    player.play(level_course(60.0, 20.0));
    EXPECT_THAT(player.screen(), testing::HasSubstr("level: it was not opened"));
    player.tap(letter('E'));
    EXPECT_EQ(player.game.screen(), editor.get());
}

}  // namespace
}  // namespace lipout
