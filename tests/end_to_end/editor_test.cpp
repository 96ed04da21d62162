#include <end_to_end/desktop.hpp>

#include <lipout/formats/courses/course_file.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

std::string clicks_at(const std::vector<std::string>& pixels) {
    std::string line;
    for (const std::string& pixel : pixels) {
        line += " mousemove " + pixel + " click 1";
    }
    return line;
}

TEST(EditorWindow, HoleIsDrawnSavedAndPlayedAfterARestart) {
    Desktop desktop;
    desktop.start({"play", "editor"});
    ASSERT_TRUE(desktop.reaches("menu", 1));
    desktop.hands("key Home Return");  // New mini-golf course.
    ASSERT_TRUE(desktop.reaches("terrain", 2));

    desktop.hands(clicks_at({"180 130", "460 130", "460 240", "180 240", "180 130"}));
    desktop.hands("key 5" + clicks_at({"400 165"}) + " key 3" + clicks_at({"220 210", "340 210"}));
    ASSERT_TRUE(desktop.reaches("edit", 4));
    desktop.hands("key ctrl+s");
    ASSERT_TRUE(desktop.reaches("menu", 2));
    desktop.hands("type lane");
    desktop.hands("key Return");
    ASSERT_TRUE(desktop.reaches("saved", 1));
    const std::string path = desktop.events("saved")[0]["file"];

    const Course course = parse_course(contents_of(path), path);
    ASSERT_EQ(course.walls.size(), 1U);
    EXPECT_TRUE(course.walls[0].rod.closed);
    EXPECT_EQ(course.sprites.size(), 1U);

    const TemporaryFolder elsewhere;
    desktop.start({"play", elsewhere.write("lane.lipout", contents_of(path))});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    desktop.pull_and_release(50);
    ASSERT_TRUE(desktop.reaches("stop", 1));
    const Json stop = desktop.events("stop")[0];
    EXPECT_THAT(stop["outcome"], testing::AnyOf("rest", "holed"));
    EXPECT_GT(stop["total_yd"], 0.0);
    EXPECT_TRUE(contains(course.walls[0].rod.points,
                         {stop["end_x_m"].get<double>(), stop["end_z_m"].get<double>()}));
}

}  // namespace
}  // namespace lipout
