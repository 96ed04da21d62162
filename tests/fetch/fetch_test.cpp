#include <fetch/two_clubs.hpp>

#include <lipout/fetch/url.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>
#include <webp/encode.h>

namespace lipout {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

/// Ground that rises 3 m in 100 to the east and 5 to the north, from 400 m at the first tee.
void tilt(TwoClubs& clubs) {
    const Vec2 origin = clubs.sketch.on_globe({});
    const auto offset = [origin](Vec2 place) {
        return Vec2(std::remainder(place.x - origin.x, 360.0), place.y - origin.y);
    };
    const Vec2 metre = offset(clubs.sketch.on_globe({1.0, 1.0}));
    clubs.web.height = [=](Vec2 place) {
        return 400.0 + dot(offset(place) / metre, Vec2(0.03, 0.05));
    };
}

void expect_tilt(const FetchedCourse& fetched, double metres) {
    const Course& course = fetched.course;
    ASSERT_EQ(fetched.why_no_heights, std::nullopt);
    const Vec2 tee = course.holes.at(0).tee.value().position;
    for (const Vec2 point : {Vec2(0, 0), Vec2(0, 350), Vec2(80, 200), Vec2(-90, -90)}) {
        EXPECT_NEAR(course.altitude.value() +
                        height_at(*course.ground.samples, tee + Vec2(point.x, -point.y)),
                    400.0 + 0.03 * point.x + 0.05 * point.y, metres);
    }
}

std::string lossless_webp(const Image& image) {
    std::uint8_t* bytes = nullptr;
    const std::size_t size =
        WebPEncodeLosslessRGBA(reinterpret_cast<const std::uint8_t*>(image.cells().data()),
                               image.columns(), image.rows(), 4 * image.columns(), &bytes);
    std::string file(reinterpret_cast<const char*>(bytes), size);
    WebPFree(bytes);
    return file;
}

TEST(Nearby, CoursesAreListedByDistanceAndThoseOutOfReachAreNot) {
    TwoClubs clubs;
    const std::vector<NearbyCourse> listed = clubs.nearby({2000, 0}).all();

    ASSERT_THAT(listed, ElementsAre(Field(&NearbyCourse::name, "Far Hills"),
                                    Field(&NearbyCourse::name, "Near Park")));
    EXPECT_NEAR(listed[0].distance, 900.0, 10.0);
    EXPECT_NEAR(listed[1].distance, 1800.0, 10.0);
    EXPECT_EQ(listed[1].holes, 2);
    EXPECT_EQ(clubs.nearby({150, 400}).chosen("", "").distance, 0.0);
    EXPECT_EQ(clubs.nearby({12'000, 0}).all().size(), 1U);
    EXPECT_TRUE(clubs.nearby({0, 20'000}).all().empty());
}

TEST(Nearby, CourseIsChosenByItsNameOrItsNumber) {
    TwoClubs clubs;
    EXPECT_EQ(clubs.fetch("far").course.name, "Far Hills");
    EXPECT_EQ(clubs.fetch("2").course.holes.size(), 1U);
    EXPECT_THAT(error_from([&] { return clubs.fetch("\"];out;"); }), HasSubstr("1 \"Near Park\""));
    EXPECT_THAT(clubs.web.asked, Each(testing::Not(HasSubstr("far"))));
}

TEST(Nearby, ClubThatIsListedOnlyByItsCentreIsFoundOnTheWholeMap) {
    TwoClubs clubs;
    clubs.web.map_replies = {{.body = R"({"elements":[{"type":"way","id":1,
        "center":{"lat":50.002,"lon":6.001},"tags":{"leisure":"golf_course","name":"Near Park"}}]})"}};

    EXPECT_EQ(clubs.nearby().all().at(0).holes, 0);
    EXPECT_EQ(clubs.fetch().course.holes.size(), 2U);
}

TEST(Nearby, ClubWithNoHolesIsNotGivenThoseOfItsNeighbour) {
    TwoClubs clubs;
    clubs.sketch.box({-600, 0}, {-200, 400}, {{"leisure", "golf_course"}, {"name", "Bare"}});
    clubs.web.map = clubs.sketch.xml();

    EXPECT_EQ(clubs.nearby({-400, 200}).chosen("", "").name, "Bare");
    EXPECT_EQ(clubs.nearby({-900, 200}).chosen("", "").name, "Near Park");
    EXPECT_THAT(error_from([&] { return clubs.fetch("Bare"); }),
                HasSubstr("Bare: its holes are not on the map"));
}

TEST(Fetch, CourseHasItsNameTeesClimateAndCredits) {
    TwoClubs clubs;
    clubs.web.height = [](Vec2 /*place*/) { return 1500.0; };
    const Course course = clubs.fetch().course;

    EXPECT_EQ(course.name, "Near Park");
    EXPECT_EQ(course.credit, "© OpenStreetMap contributors; heights from tiles.test");
    EXPECT_EQ(course.climate, Climate::alpine);
    EXPECT_NEAR(course.altitude.value(), 1500.0, 1.0);
    EXPECT_THAT(percent_decoded(clubs.web.asked.at(0)), HasSubstr("[bbox:49.89658,5.83910,50.1"));
}

TEST(Fetch, HeightsAreThoseOfTheTilesAnywhereOnTheGlobe) {
    for (const Vec2 origin : {Vec2(6.0, 50.0), Vec2(-70.6, -33.4), Vec2(179.9995, -16.8)}) {
        TwoClubs clubs(origin);
        tilt(clubs);
        expect_tilt(clubs.fetch(), 0.02);
    }
}

TEST(Fetch, TilesMayBeWebpAndOfAnySize) {
    TwoClubs clubs;
    tilt(clubs);
    clubs.web.encode = lossless_webp;
    clubs.web.tile_pixels = 75;
    expect_tilt(clubs.fetch(), 0.02);
}

TEST(Fetch, MissingTileTakesItsParentAndNothingIsAskedTwice) {
    TwoClubs clubs;
    tilt(clubs);
    clubs.web.has_tile = [](int zoom, int column) { return zoom <= 13 || column % 2 == 1; };
    const FetchedCourse first = clubs.fetch();
    expect_tilt(first, 0.3);
    const std::size_t requests = clubs.web.asked.size();

    EXPECT_EQ(clubs.fetch().course, first.course);
    EXPECT_EQ(clubs.web.asked.size(), requests);
    EXPECT_EQ(clubs.web.cache.size(), requests);
    EXPECT_THAT(clubs.web.asked, testing::Contains(HasSubstr("test/14/")));
}

TEST(Fetch, LandHasItsHeightsWaterAndBuildingsButNoHoles) {
    TwoClubs clubs;
    tilt(clubs);
    clubs.sketch.disc({-500, 500}, 80.0, {{"natural", "water"}});
    clubs.sketch.box({600, 600}, {620, 615}, {{"building", "yes"}});
    clubs.web.map = clubs.sketch.xml();
    const Course land = fetch_land(clubs.web, clubs.servers, {6.0, 50.0}).course;

    EXPECT_EQ(land.ground.extent.size(), Vec2(2000.0));
    EXPECT_NEAR(land.altitude.value() + height_at(*land.ground.samples, {900, -900}), 472.0, 0.05);
    EXPECT_THAT(land.regions, ElementsAre(Field(&Region::surface, SurfaceId::water)));
    EXPECT_EQ(land.buildings.size(), 1U);
    EXPECT_TRUE(land.holes.empty());
}

/// A GeoTIFF of 2 x 2 floats, all `height`, over the degree square with this north-west corner.
std::string level_geotiff(Vec2 corner, float height) {
    std::string file("II*\0\x08\0\0\0", 8);
    const auto put = [&file](auto... numbers) {
        (file.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    };
    const auto entry = [&put](std::uint16_t tag, std::uint16_t type, int count, int value) {
        put(tag, type, count, value);
    };
    constexpr int data = 8 + 2 + 10 * 12 + 4;
    put(std::uint16_t{10});
    entry(256, 3, 1, 2);              // Columns.
    entry(257, 3, 1, 2);              // Rows.
    entry(258, 3, 1, 32);             // Bits.
    entry(262, 3, 1, 1);              // Grey.
    entry(273, 4, 1, data);           // Where the cells are.
    entry(279, 4, 1, 16);             // Their bytes.
    entry(339, 3, 1, 3);              // Floating point.
    entry(33'550, 12, 3, data + 16);  // The size of a cell.
    entry(33'922, 12, 6, data + 40);  // The corner.
    entry(34'735, 3, 12, data + 88);  // The system.
    put(0, height, height, height, height, 0.5, 0.5, 0.0, 0.0, 0.0, 0.0, corner.x, corner.y, 0.0);
    put(std::array<std::uint16_t, 12>{1, 1, 0, 2, 1024, 0, 1, 2, 2048, 0, 1, 4326});
    return file;
}

struct Survey : testing::Test {
    Survey() { clubs.servers.survey = "http://survey.test/export"; }

    TwoClubs clubs{{-100.5, 40.5}};
};

TEST_F(Survey, GivesTheHeightsInTheUnitedStates) {
    clubs.web.height_replies = {{.body = level_geotiff({-101, 41}, 700.5F)}};
    const Course course = clubs.fetch().course;

    EXPECT_NEAR(course.altitude.value() + height_at(*course.ground.samples, {}), 700.5, 0.01);
    EXPECT_THAT(course.credit, HasSubstr("USGS 3DEP"));
    EXPECT_THAT(clubs.web.asked.back(), HasSubstr("survey.test/export?bbox=-100.50"));
}

TEST_F(Survey, IsNotAskedElsewhere) {
    TwoClubs abroad;
    abroad.servers = clubs.servers;
    EXPECT_EQ(abroad.fetch().why_no_heights, std::nullopt);
    EXPECT_THAT(abroad.web.asked, Each(testing::Not(HasSubstr("survey"))));
}

TEST_F(Survey, GivesWayToTheTilesWhereItIsBlank) {
    clubs.web.height_replies = {{.body = level_geotiff({-101, 41}, 0.0F)}};
    EXPECT_THAT(clubs.fetch().course.credit, HasSubstr("tiles.test"));
}

TEST_F(Survey, GivesWayToTheTilesIfItSendsAnErrorAndThatIsSaid) {
    clubs.web.height_replies.assign(4, {.body = R"({"error":{"message":"Too busy"}})"});
    const FetchedCourse fetched = clubs.fetch();

    EXPECT_THAT(fetched.course.credit, HasSubstr("tiles.test"));
    EXPECT_THAT(fetched.warnings.at(0), HasSubstr("Too busy"));
}

TEST(FetchReference, CourseIsFoundAmongAllThoseOfACountry) {
    LIPOUT_NEED_REFERENCE_DATA();
    TwoClubs clubs;
    clubs.web.map = contents_of(reference_path("osm/luxembourg_all_courses.geojson"));
    const NearbyCourses nearby = fetch_nearby(clubs.web, clubs.servers, {5.9981, 50.0579});

    ASSERT_EQ(nearby.all().size(), 1U);
    EXPECT_GE(fetch_course(clubs.web, clubs.servers, nearby.all()[0]).course.holes.size(), 9U);
}

}  // namespace
}  // namespace lipout
