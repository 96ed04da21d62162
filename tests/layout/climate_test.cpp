#include <layout/imported.hpp>

#include <lipout/formats/courses/course_file.hpp>

#include <gtest/gtest.h>

#include <functional>

namespace lipout {
namespace {

/// One hole at a longitude and a latitude, with whatever `more` draws beside it.
Course course_at(
    Vec2 place, const std::function<void(MapSketch&)>& more = [](MapSketch&) {}) {
    MapSketch map(place);
    map.way({{0.0, 0.0}, {0.0, 300.0}}, {{"golf", "hole"}});
    more(map);
    return imported(map).course;
}

TEST(ImportedClimate, GoesByThePlace) {
    EXPECT_EQ(course_at({-82.02, 33.5}).climate, Climate::parkland);    // Augusta.
    EXPECT_EQ(course_at({-111.91, 33.64}).climate, Climate::desert);    // Scottsdale.
    EXPECT_EQ(course_at({55.16, 25.08}).climate, Climate::desert);      // Dubai.
    EXPECT_EQ(course_at({-64.8, 17.75}).climate, Climate::tropical);    // St. Croix.
    EXPECT_EQ(course_at({103.83, 1.25}).climate, Climate::tropical);    // Singapore.
    EXPECT_EQ(course_at({145.03, -37.97}).climate, Climate::parkland);  // Melbourne.
}

TEST(ImportedClimate, GoesByWhatTheMapShows) {
    const Vec2 fife{-2.8, 56.35};
    const auto covered_with = [](const std::string& cover) {
        return [cover](MapSketch& map) { map.disc({50.0, 0.0}, 30.0, {{"natural", cover}}); };
    };
    const auto shore = [](MapSketch& map) {
        map.way({{120.0, -400.0}, {120.0, 700.0}}, {{"natural", "coastline"}});
    };
    EXPECT_EQ(course_at(fife).climate, Climate::parkland);
    EXPECT_EQ(course_at(fife, shore).climate, Climate::links);
    EXPECT_EQ(course_at(fife, covered_with("dune")).climate, Climate::links);
    EXPECT_EQ(course_at(fife, covered_with("heath")).climate, Climate::heath);
    const auto palm = [](MapSketch& map) {
        map.node({60.0, 100.0}, {{"natural", "tree"}, {"genus", "Phoenix"}});
    };
    EXPECT_EQ(course_at({-4.9, 36.5}, palm).climate, Climate::tropical);
}

TEST(ImportedClimate, IsKeptInTheFileWithTheLatitude) {
    const Course read = parse_course(course_text(course_at({-64.8, 17.75})), "a.lipout");
    EXPECT_EQ(read.climate, Climate::tropical);
    EXPECT_EQ(read.latitude, 17.75);
}

}  // namespace
}  // namespace lipout
