#include <game/player.hpp>

#include <lipout/formats/courses/course_file.hpp>
#include <lipout/screens/editor/editor_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>
#include <lipout/shell/job.hpp>
#include <support/map_sketch.hpp>
#include <support/patterns.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

class NewCourse : public testing::Test {
protected:
    NewCourse() {
        player.opens_courses = false;
        map_club("Harbour Park");
        player.ask(ChangeSettings{[](Settings& settings) {
            settings.map_server = fake_map_server;
            settings.height_server = fake_tile_server;
        }});
    }

    void map_club(const std::string& name) {
        MapSketch map;
        map.box({-100, -100}, {100, 300}, {{"leisure", "golf_course"}, {"name", name}});
        map.hole({0, 0}, {0, 160});
        player.web.map = map.xml();
    }

    /// Each page may start work, whose end opens the next.
    void choose(std::initializer_list<std::string_view> rows) {
        for (const std::string_view row : rows) {
            player.click(row);
            player.wait(0.2);
            player.wait(0.2);
        }
    }

    void open_shelf() {
        player.enter(make_title(player.game.context()));
        choose({"Choose a course"});
    }

    void type_place(const std::string& place) {
        open_shelf();
        choose({"Add a course…"});
        player.type(place);
        choose({"Find courses"});
    }

    [[nodiscard]] Course saved(const std::string& name) const {
        return parse_course(player.files.at("/data/courses/" + name + ".lipout"), name);
    }

    [[nodiscard]] std::size_t courses_saved() const { return player.logged("course_added").size(); }

    ScriptedPlayer player;
};

TEST_F(NewCourse, NothingIsFetchedUntilThePlayerKnowsWhoIsAskedAndAgrees) {
    type_place("-33.01, 151");
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("map.test"), HasSubstr("tiles.test")));
    choose({"Not now"});
    EXPECT_TRUE(player.asked<RunJob>().empty());

    choose({"Find courses", "Yes, ask them"});
    EXPECT_THAT(player.words(), HasSubstr("Harbour Park 1 hole · 0.6 mi"));
    EXPECT_EQ(player.web.asked.size(), 1U);

    choose({"Back", "Find courses"});
    EXPECT_THAT(player.words(), HasSubstr("Harbour Park")) << "it is asked only once";
    player.ask(ChangeSettings{[](Settings& settings) { settings.map_server = "http://b.test"; }});
    choose({"Back", "Find courses"});
    EXPECT_THAT(player.words(), HasSubstr("b.test, for the map"));
}

TEST_F(NewCourse, FetchedCourseLandsOnTheShelfBesideOneOfItsName) {
    player.files["/data/courses/Harbour Park.lipout"] = "mine";
    type_place("https://www.openstreetmap.org/#map=16/-33/151");
    choose({"Yes, ask them", "1 hole", "Done"});

    EXPECT_EQ(player.files["/data/courses/Harbour Park.lipout"], "mine");
    EXPECT_EQ(saved("Harbour Park 2").altitude, 100.0);
    EXPECT_THAT(player.words(), HasSubstr("Harbour Park 2"));
    EXPECT_THAT(player.words(), HasSubstr("Choose a course"));
    EXPECT_THAT(player.words(), HasSubstr("/data/courses/Harbour Park 2.lipout"))
        << "it is selected";
}

TEST_F(NewCourse, NameOfAClubCannotLeadOutOfTheFolder) {
    map_club("../../config/x: y");
    type_place("-33, 151");
    choose({"Yes, ask them", "1 hole"});
    EXPECT_EQ(saved("config-x- y").name, "../../config/x: y");
}

TEST_F(NewCourse, WithNoHeightsTheCourseIsOfferedWithout) {
    player.web.has_tile = [](int /*zoom*/, int /*column*/) { return false; };
    type_place("-33, 151");
    choose({"Yes, ask them", "1 hole"});
    EXPECT_THAT(player.words(), HasSubstr("has no tile of heights"));
    EXPECT_EQ(courses_saved(), 0U);

    choose({"Add it without heights"});
    EXPECT_THAT(saved("Harbour Park").description, HasSubstr("invented ground"));
}

TEST_F(NewCourse, FailureOfTheNetworkOrTheDiskIsToldAndMayBeTriedAgain) {
    player.web.map_replies = {{.outcome = HttpResponse::Outcome::unreachable}};
    type_place("-33, 151");
    choose({"Yes, ask them"});
    EXPECT_THAT(player.words(), HasSubstr("map.test cannot be reached"));

    player.disk_is_full = true;
    choose({"Try again", "1 hole"});
    EXPECT_THAT(player.words(), HasSubstr("the disk is full"));
    player.disk_is_full = false;
    choose({"Try again"});
    EXPECT_EQ(saved("Harbour Park").holes.size(), 1U);
}

TEST_F(NewCourse, ProgressIsShownAndCancellingStopsTheWork) {
    player.holds_jobs = true;
    type_place("-33, 151");
    choose({"Yes, ask them"});
    const RunJob job = player.asked<RunJob>().at(0);
    job.status->report("Counting tees", 0.42);
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("Counting tees"), HasSubstr("42%")));

    player.tap(Key::enter);
    EXPECT_THAT(player.words(), HasSubstr("Counting tees")) << "a second Enter cancels nothing";

    choose({"Cancel"});
    EXPECT_TRUE(job.work(player.web)().empty());
    EXPECT_TRUE(player.web.asked.empty());
    EXPECT_THAT(player.words(), HasSubstr("-33, 151|"));
}

TEST_F(NewCourse, WhatIsNoPlaceStaysToBeCorrected) {
    type_place("Pebble Beach");
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("is no place"), HasSubstr("Beach|")));
    player.type("!");
    EXPECT_THAT(player.words(), testing::Not(HasSubstr("is no place")));
}

TEST_F(NewCourse, ClickInTheFieldSubmitsNothing) {
    open_shelf();
    choose({"Add a course…"});
    const std::string before = player.words();
    choose({"|"});
    EXPECT_EQ(player.words(), before);
}

TEST_F(NewCourse, FullCoursesFollowLinksOnTheShelfAndTheSelectedOneOpensFirst) {
    open_shelf();
    EXPECT_THAT(player.words(), has_pattern("Links.*Lagoon.*Mesa.*Tarn.*Minigolf"));
    player.tap(Key::down);
    player.tap(Key::down);
    player.wait(0.5);
    EXPECT_EQ(player.asked<OpenCourse>().back().source, "mesa");
    EXPECT_EQ(std::ranges::count(player.asked<OpenCourse>(), "lagoon", &OpenCourse::source), 0);
}

TEST_F(NewCourse, CoursesArePhotographedOnlyWhileTheShelfIsShown) {
    player.opens_courses = true;
    player.enter(make_title(player.game.context()));
    player.wait(1.0);
    EXPECT_THAT(player.asked<TakePicture>(), testing::IsEmpty());

    player.opens_courses = false;
    choose({"Choose a course"});
    EXPECT_EQ(player.asked<TakePicture>().size(), 1);
}

TEST_F(NewCourse, ShelfTakesACourseFromAnyFolder) {
    player.files["/srv/home.lipout"] = "";
    open_shelf();
    choose({"Open a file…"});
    player.type("/srv/home.lipout");
    player.wait(0.2);
    player.tap(Key::enter);
    player.wait(0.2);
    const OpenCourse opening = player.asked<OpenCourse>().back();
    ASSERT_EQ(opening.source, "/srv/home.lipout");

    player.answer(opening.reply_to, [] { return loaded_builtin("glen"); });
    player.wait(0.2);
    EXPECT_THAT(player.words(), HasSubstr("Tee off"));
}

TEST_F(NewCourse, PlaceIsTakenWhereverThePointerIsAndOutlastsAClickBesideIt) {
    type_place("nowhere");
    choose({"Clear it"});
    player.press_at({5.0, 5.0});
    player.release();
    player.type("-33, 151");
    player.tap(Key::enter);
    EXPECT_THAT(player.words(), HasSubstr("Fetch from the internet?"));
}

TEST_F(NewCourse, MapAndElevationMayBeChosenAsFiles) {
    player.files["/home/club.osm"] = "";
    player.files["/home/ground.tif"] = "";
    open_shelf();
    choose(
        {"Add a course…", "from files…", "Map…", "club.osm", "Elevation…", "ground.tif", "Add it"});
    const auto requests = player.asked<OpenCourse>();
    const auto open = std::ranges::find(requests, "/home/club.osm", &OpenCourse::source);
    ASSERT_NE(open, requests.end());
    EXPECT_EQ(open->reading->terrain.elevation, "/home/ground.tif");

    player.answer(open->reply_to, [] { return level_course(300.0, 100.0); });
    ASSERT_TRUE(player.wait_until([this] { return courses_saved() == 1; }, 2.0));
    EXPECT_EQ(saved("Level").holes.size(), 1U);
    EXPECT_TRUE(player.web.asked.empty());
}

TEST_F(NewCourse, PlaceWithNoGolfIsOfferedADesignOnItsOwnHeights) {
    type_place("47, 8");
    choose({"Yes, ask them"});
    EXPECT_THAT(player.words(), HasSubstr("No golf course is mapped"));

    player.web.has_tile = [](int /*zoom*/, int /*column*/) { return false; };
    choose({"Design a course here"});
    EXPECT_THAT(player.words(), HasSubstr("has no tile of heights"));
    EXPECT_THAT(player.web.asked, testing::Contains(HasSubstr("tiles.test/15/17112/11525")));
    EXPECT_EQ(courses_saved(), 0U);
}

TEST_F(NewCourse, ArchitectDesignsOnItsOwnLandAndTheEditorOpensTheResult) {
    open_shelf();
    choose({"Design a course…", "Seed…"});
    player.type("7");
    player.tap(Key::enter);
    for (const Key key : {Key::home, Key::down, Key::down, Key::right, Key::down, Key::right}) {
        player.tap(key);
    }
    choose({"Design it", "Open it in the editor"});

    const OpenCourse open = player.asked<OpenCourse>().back();
    const Course course = parse_course(player.files.at(open.source), open.source);
    EXPECT_EQ(course.climate, Climate::links);
    EXPECT_EQ(course.holes.size(), 1U);
    player.answer(open.reply_to, [] { return level_course(300.0, 100.0); });
    EXPECT_NE(dynamic_cast<const EditorScreen*>(player.game.screen()), nullptr);
}

TEST_F(NewCourse, CourseIsLaidOutOnTheTerrainInPlayAsThePlayerChooses) {
    player.play(level_course(260.0, 100.0, SurfaceId::rough));
    player.tap(Key::escape);
    choose({"Design a course on this ground", "Climate", "Holes", "Name…"});
    player.type("Home");
    choose({"OK", "Design it"});

    ASSERT_EQ(courses_saved(), 1U) << player.words();
    EXPECT_EQ(saved("Home").holes.size(), 1U);
    EXPECT_EQ(saved("Home").climate, Climate::links);
    EXPECT_THAT(player.words(), HasSubstr(" yd long"));
}

TEST_F(NewCourse, EditorOffersTheSameAndTheArchitectSaysWhyGroundWillNotDo) {
    player.ask(player.game.context().navigator->edit(*level_course(30.0, 10.0), 0));
    player.tap(Key::escape);
    choose({"Design a course on this ground", "Design it"});

    EXPECT_THAT(player.words(), HasSubstr("That did not work Level: "));
    EXPECT_EQ(courses_saved(), 0U);
}

TEST_F(NewCourse, ServersAreChangedInTheSettingsAndOnlyToProperAddresses) {
    player.enter(make_title(player.game.context()));
    choose({"Settings", "Map servers…", "Height server…"});
    player.type("file:///{z}/{x}/{y}");
    player.tap(Key::enter);
    EXPECT_EQ(player.game.context().settings.height_server, fake_tile_server);

    choose({"Cancel", "Height server…"});
    player.type("https://mine.test/{z}/{x}/{y}.png");
    player.tap(Key::enter);
    EXPECT_EQ(parse_settings(player.files["/config/settings.json"], "").settings.height_server,
              "https://mine.test/{z}/{x}/{y}.png");
    EXPECT_EQ(parse_settings(R"({"map_server": "ftp://a"})", "").faults.size(), 1U);
}

}  // namespace
}  // namespace lipout
