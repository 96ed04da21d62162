#include "imported.hpp"

#include <cmath>
#include <cstddef>
#include <lipout/course/bake.hpp>
#include <lipout/layout/hole_tags.hpp>
#include <string>
#include <support/patterns.hpp>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Field;

TEST(Tagging, LengthsInFeetAreFeet) {
    const Course course = imported_case("feet.osm").course;

    EXPECT_THAT(course.buildings, testing::SizeIs(2));
    EXPECT_THAT(course.buildings, testing::Each(Field(&Building::height, DoubleNear(9.144, 1e-9))));
    const auto is_wide = [](SurfaceId surface, double metres) {
        return testing::AllOf(Field(&Path::surface, surface),
                              Field(&Path::rod, Field(&Rod::width, DoubleNear(metres, 1e-9))));
    };
    EXPECT_THAT(course.paths,
                ElementsAre(is_wide(SurfaceId::water, 3.6576), is_wide(SurfaceId::path, 2.4384)));
}

TEST(Tagging, OnlyTheWordRangeMeansARange) {
    EXPECT_EQ(imported_case("orange.osm").course.holes.size(), 2);
    for (const char* name : {"Orange 1", "The Grange", "Ranger", "Stranger's Rest"}) {
        EXPECT_FALSE(is_for_practice({{"golf", "green"}, {"name", name}})) << name;
    }
    for (const char* name : {"Driving Range", "Range 2", "Putting Green", "Übungsgrün"}) {
        EXPECT_TRUE(is_for_practice({{"golf", "green"}, {"name", name}})) << name;
    }
    EXPECT_FALSE(is_for_practice({{"golf", "green"}, {"name", "Range View"}, {"ref", "7"}}));
}

TEST(Tagging, RingsThatOsmiumWritesTwiceCountOnce) {
    EXPECT_THAT(imported_case("blue_osmium.geojson").course.holes,
                ElementsAre(Field(&Hole::par, 4), Field(&Hole::par, 4)));
}

TEST(Tagging, ParIsThatOfTheTeesThatArePlayed) {
    EXPECT_EQ(imported_case("par_colour.osm").course.holes.at(0).par, 5);

    const Tags pars{{"par:red", "5"}, {"par:White", "4"}};
    EXPECT_EQ(par_of(pars, ""), 4);
    EXPECT_EQ(par_of(pars, "yellow;red"), 5);
    EXPECT_EQ(par_of({{"par:red", "5"}, {"par", "4"}}, "red"), 4);
    EXPECT_EQ(
        par_of({{"par:blue", "4"}, {"dist:blue", "380"}, {"par:gold", "5"}, {"dist:gold", "440"}},
               ""),
        5);
}

TEST(Tagging, GolfValueThatIsNotUnderstoodIsNamedOnce) {
    MapSketch map;
    map.hole({0, 0}, {0, 300});
    map.disc({30, 100}, 8, {{"golf", "bunkr"}});
    map.disc({30, 150}, 8, {{"golf", "bunkr"}});
    map.disc({30, 200}, 8, {{"golf", "dune"}, {"natural", "sand"}});
    map.disc({30, 250}, 8, {{"golf", "Sand Trap"}});

    const ImportedCourse result = imported(map);

    EXPECT_THAT(
        result.warnings,
        testing::Contains(is_pattern(
            R"(golf=bunkr \(as on way/[0-9]+\), golf=dune \(as on way/[0-9]+\): not understood.*)")));
    EXPECT_EQ(surface_at(result.course, {30, 200}), SurfaceId::sand);
    EXPECT_EQ(surface_at(result.course, {30, 250}), SurfaceId::sand);
}

TEST(Tagging, TreesHaveTheirKindAndHeight) {
    MapSketch map;
    map.hole({0, 0}, {0, 300});
    map.node({100, 0}, {{"natural", "tree"}, {"genus", "Pinus"}, {"height", "50 ft"}});
    map.node({100, 20}, {{"natural", "tree"}, {"species", "Populus nigra"}});
    map.node({100, 40}, {{"natural", "tree"}, {"genus", "Quercus"}});
    map.box({30, 100}, {70, 200}, {{"natural", "wood"}, {"leaf_type", "mixed"}, {"height", "22"}});

    const Course course = imported(map).course;

    EXPECT_THAT(course.trees, ElementsAre(Field(&Tree::kind, TreeKind::conifer),
                                          Field(&Tree::kind, TreeKind::poplar),
                                          Field(&Tree::kind, TreeKind::broadleaf)));
    EXPECT_NEAR(course.trees[0].height, 15.24, 1e-9);
    EXPECT_EQ(course.woods.at(0).height, 22.0);
    EXPECT_EQ(course.woods.at(0).conifers, 0.5);
}

TEST(Tagging, BridgeCarriesItsPathOverTheWater) {
    MapSketch map;
    map.hole({0, 0}, {0, 150});
    map.box({15, 50}, {60, 70}, {{"natural", "water"}});
    map.way({{35, 46}, {35, 74}}, {{"golf", "cartpath"}, {"bridge", "yes"}});

    const BakedCourse baked = bake(imported(map).course);

    const GroundPoint deck = floor_of(baked, {sketched(baked.course, {35, 60})}).value();
    const GroundPoint water = floor_of(baked, {sketched(baked.course, {45, 60})}).value();
    EXPECT_EQ(deck.surface, SurfaceId::path);
    EXPECT_GT(deck.position.y, water.position.y + 0.4);
    EXPECT_EQ(surface_at(baked.course, {35, 60}), SurfaceId::water);
}

/// Two holes north, 400 m long, with more tees 40 and 90 m on.
BakedCourse with_more_tees(const Tags& second, const Tags& third, const Tags& first = {}) {
    MapSketch map;
    for (const int hole : {0, 1}) {
        const double x = 80.0 * hole;
        map.hole({x, 0.0}, {x, 400.0},
                 {{"ref", std::to_string(hole + 1)}, {"handicap", hole == 0 ? "7" : "2"}});
        for (auto [north, tags] : {std::pair{0.0, first}, {40.0, second}, {90.0, third}}) {
            tags.emplace_back("golf", "tee");
            map.disc({x, north}, 4.0, tags);
        }
    }
    return bake(imported(map).course);
}

std::vector<std::pair<std::string, long>> tees_of_second_hole(const BakedCourse& course) {
    std::vector<std::pair<std::string, long>> tees;
    for (std::size_t set = 0; set < course.tee_sets.size(); ++set) {
        const BakedTee& tee = course.holes.at(1).tees[set];
        tees.emplace_back(course.tee_sets[set].name, tee.is_made ? 0 : std::lround(tee.length));
    }
    return tees;
}

TEST(Tagging, TeesGoIntoSetsByTheirColoursOrElseByTheirLengths) {
    using testing::Pair;
    const BakedCourse colored =
        with_more_tees({{"tee", "White;yellow"}}, {{"colour", "red"}}, {{"tee", "blue"}});
    EXPECT_THAT(tees_of_second_hole(colored), ElementsAre(Pair("blue", 400), Pair("white", 360),
                                                          Pair("yellow", 360), Pair("red", 310)));
    EXPECT_EQ(colored.holes[1].stroke_index, 2);

    EXPECT_THAT(tees_of_second_hole(with_more_tees({}, {})),
                ElementsAre(Pair("back", 400), Pair("middle", 360), Pair("forward", 310)));
    EXPECT_THAT(tees_of_second_hole(with_more_tees({}, {{"name", "Practice"}})),
                ElementsAre(Pair("back", 400), Pair("middle", 360), Pair("forward", 0)));
}

}  // namespace
}  // namespace lipout
