#include "imported.hpp"

#include <lipout/layout/sites.hpp>
#include <support/errors.hpp>

#include <functional>

namespace lipout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> courses_on(const MapSketch& sketch) {
    const Map map = parse_map({"a.osm", sketch.xml()});
    std::vector<std::string> names;
    for (const Site& site : find_sites(map)) {
        names.push_back(fmt::format("{}: {}", site.name(), site.holes));
    }
    return names;
}

/// Six holes that are 100 to 150 m long, from west to east. Loops 0 and 1 take turns.
struct TwoLoops {
    explicit TwoLoops(const std::function<Tags(int loop, std::string number)>& tags) {
        map.box({-100, -100}, {500, 300}, {{"leisure", "golf_course"}, {"name", "Club"}});
        for (int i = 0; i < 6; ++i) {
            lines.push_back(map.hole({70 * i, 0}, {70 * i, 100 + 10 * i},
                                     tags(i % 2, std::to_string(1 + i / 2))));
        }
    }

    MapSketch map;
    std::vector<int> lines;
};

TEST(ClubCourses, RoutesAndCourseTagsEachGiveTwoCoursesOfThreeHoles) {
    EXPECT_THAT(error_from([] { return imported_case("route_golf.osm"); }),
                HasSubstr(R"(: 1 "Club, East" (3 holes), 2 "Club, West" (3 holes))"));
    EXPECT_THAT(error_from([] { return imported_case("two_courses.geojson"); }),
                HasSubstr("has 2 courses"));
    for (const auto& [name, par] : {std::pair("Red", 4), {"Blue", 3}}) {
        const Course course = imported_case("two_courses.geojson", {.course = name}).course;

        EXPECT_EQ(course.name, std::string("Example Park, ") + name);
        EXPECT_EQ(course.holes.size(), 3);
        EXPECT_THAT(course.holes, testing::Each(testing::Field(&Hole::par, par)));
    }
}

TEST(ClubCourses, PbfAndPackedFilesGiveTheSameCourseAsTheirXml) {
    const Course plain = imported_case("route_golf.osm", {.course = "West"}).course;

    for (const char* name : {"route_golf.osm.pbf", "route_golf.osm.gz"}) {
        const std::string bytes = contents_of(source_path("tests/data/maps/") + name);
        EXPECT_EQ(import_course({"download", bytes}, {.course = "West"}).course, plain) << name;
    }
}

TEST(ClubCourses, EachWayOfMarkingThemPartsThem) {
    using Pattern = std::vector<std::pair<std::string, std::string>>;  // {0} course, {1} number
    for (const Pattern& pattern :
         std::vector<Pattern>{{{"ref", "{1}"}, {"golf:course:name", "{0}"}},
                              {{"ref", "{1}"}, {"course", "{0}"}},
                              {{"ref", "{1}"}, {"name", "{0} {1}"}},
                              {{"name", "{0} Hole #{1}"}},
                              {{"ref", "{0}{1}"}},
                              {{"ref", "{1} ({0})"}}}) {
        const TwoLoops club([&](int loop, const std::string& number) {
            Tags tags = pattern;
            for (auto& [key, value] : tags) {
                value = fmt::format(fmt::runtime(value), loop == 0 ? "Red" : "B", number);
            }
            return tags;
        });
        SCOPED_TRACE(pattern.back().second);

        EXPECT_THAT(courses_on(club.map), ElementsAre("Club, Red: 3", "Club, B: 3"));
        EXPECT_THAT(lengths_of(imported(club.map, {.course = "b"}).course),
                    ElementsAre(110, 130, 150));
    }
}

TEST(ClubCourses, HoleThatNamesTwoCoursesIsOnBoth) {
    TwoLoops club([](int loop, const std::string& number) {
        return Tags{{"ref", number}, {"course", loop == 0 ? "Old" : "New"}};
    });
    club.map.hole({420, 0}, {420, 160}, {{"ref", "4"}, {"course", "Old; New"}});

    EXPECT_THAT(courses_on(club.map), ElementsAre("Club, Old: 4", "Club, New: 4"));
}

TEST(ClubCourses, TwoLoopsAreJoinedInTheOrderAskedForOrThatOfTheirRoute) {
    TwoLoops club([](int loop, const std::string& number) {
        return Tags{{"ref", number}, {"course", loop == 0 ? "Red" : "Blue"}};
    });
    const auto blue_then_red = ElementsAre(110, 130, 150, 100, 120, 140);

    const Course joined = imported(club.map, {.course = "Blue+Red"}).course;

    EXPECT_EQ(joined.name, "Club, Blue + Red");
    EXPECT_THAT(lengths_of(joined), blue_then_red);

    const std::vector<int>& lines = club.lines;
    club.map.relation({lines[1], lines[3], lines[5], lines[0], lines[2], lines[4]},
                      {{"type", "golf"}, {"golf", "course"}, {"name", "Long"}});
    club.map.relation({lines[0], lines[2]},
                      {{"type", "route"}, {"route", "golf"}, {"name", "Short"}});
    EXPECT_THAT(courses_on(club.map), ElementsAre("Club, Long: 6", "Club, Short: 2"));
    EXPECT_THAT(lengths_of(imported(club.map, {.course = "long"}).course), blue_then_red);
}

TEST(ClubCourses, HolesWithNoMarkFillAGapOrAreTheMainCourse) {
    const TwoLoops one_unmarked([](int loop, const std::string& number) {
        return loop == 1 && number == "2"
                   ? Tags{{"ref", number}}
                   : Tags{{"ref", number}, {"course", loop == 0 ? "A" : "B"}};
    });
    const TwoLoops main_and_short([](int loop, const std::string& number) {
        return Tags{{"ref", loop == 0 ? number : "P" + number}};
    });

    EXPECT_THAT(courses_on(one_unmarked.map), ElementsAre("Club, A: 3", "Club, B: 3"));
    EXPECT_THAT(courses_on(main_and_short.map),
                testing::UnorderedElementsAre("Club: 3", "Club, P: 3"));
}

TEST(ClubCourses, NamesOfHolesAndLinesFromOtherTeesMakeNoCourse) {
    MapSketch map;
    map.node({-50, 0}, {{"leisure", "golf_course"}, {"name", "Club"}});
    map.hole({0, 0}, {0, 300}, {{"ref", "1"}, {"name", "1 Burn"}});
    map.hole({70, 300}, {70, 0}, {{"ref", "Hole 2"}});
    map.way({{5, 50}, {0, 300}}, {{"golf", "hole"}, {"ref", "1a"}});
    map.way({{75, 250}, {70, 0}}, {{"golf", "hole"}, {"ref", "2a"}});

    const Course course = imported(map).course;

    EXPECT_EQ(course.name, "Club");
    EXPECT_THAT(lengths_of(course), ElementsAre(300, 300));
}

TEST(ClubCourses, GreensAloneTellTwoCoursesApart) {
    MapSketch map;
    for (int i = 0; i < 4; ++i) {
        const Vec2 tee{300 * (i / 2) + 90 * (i % 2), 160 * (i % 2)};
        map.node(tee, {{"golf", "tee"}});
        map.disc({tee.x, 160 - tee.y}, 12,
                 {{"golf", "green"},
                  {"name", fmt::format("{} {}", i < 2 ? "Orange" : "Blue", 1 + i % 2)}});
    }

    EXPECT_THAT(courses_on(map), ElementsAre("Orange: 2", "Blue: 2"));
    EXPECT_THAT(lengths_of(imported(map, {.course = "blue"}).course), ElementsAre(160, 160));
}

TEST(ClubCourses, CourseInAResortHasBothNames) {
    MapSketch map;
    map.box({-200, -200}, {400, 500}, {{"leisure", "golf_course"}, {"name", "Pine Resort"}});
    map.box({-50, -50}, {50, 350}, {{"leisure", "golf_course"}, {"name", "North"}});
    map.hole({0, 0}, {0, 300});

    EXPECT_EQ(imported(map).course.name, "Pine Resort, North");
}

}  // namespace
}  // namespace lipout
