// Against a stand-in on loopback. No test asks the real services.

#include <app/web/curl_get.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <support/errors.hpp>
#include <support/map_sketch.hpp>
#include <support/process.hpp>

#include <gmock/gmock.h>

#include <filesystem>

namespace lipout {
namespace {

using testing::HasSubstr;
using Outcome = HttpResponse::Outcome;

class StandIn : public testing::Test {
protected:
    void start(std::vector<std::string> options = {}) {
        MapSketch map;
        map.box({-100, -100}, {100, 300}, {{"leisure", "golf_course"}, {"name", "Harbour Park"}});
        map.hole({0, 0}, {0, 160});
        options.insert(options.begin(), {"python3", source_path("tools/stand_in_server.py"),
                                         folder.write("map.osm", map.xml())});
        server = std::make_unique<Process>(options);
        ASSERT_TRUE(eventually([this] { return server->out().ends_with('\n'); })) << server->err();
        url = server->out();
        url.pop_back();
    }

    [[nodiscard]] HttpResponse get(const std::string& path, double seconds = 60.0) const {
        return curl_get({url + path, 1 << 20, seconds}, "Lipout", [](std::size_t /*bytes*/) {});
    }

    [[nodiscard]] Process import(const std::string& place, const std::string& map = "/map",
                                 const std::string& tiles = "/tiles",
                                 std::vector<std::string> words = {}) const {
        words.insert(words.begin(),
                     {lipout_executable(), "import", "--at", place, "--out", out, "--map-server",
                      url + map, "--height-server", url + tiles + "/{z}/{x}/{y}.png"});
        return Process(words, {"XDG_CACHE_HOME=" + folder.path("cache")});
    }

    void expect_refusal(const Finished& run, const char* words) const {
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, HasSubstr(words));
        EXPECT_FALSE(std::filesystem::exists(out));
    }

    TemporaryFolder folder;
    std::string out = folder.path("course.lipout");
    std::unique_ptr<Process> server;
    std::string url;
};

TEST_F(StandIn, EachFaultOfATransferIsToldApart) {
    start();
    EXPECT_THAT(get("/map").body, HasSubstr("Harbour Park"));
    EXPECT_EQ(get("/busy").retry_after, 7.0);
    EXPECT_EQ(get("/moved").location, url + "/map");
    EXPECT_EQ(get("/cut").outcome, Outcome::cut_off);
    EXPECT_EQ(get("/endless").outcome, Outcome::too_large);
    EXPECT_EQ(get("/huge").outcome, Outcome::too_large);
    EXPECT_EQ(get("/bomb").outcome, Outcome::too_large);
    EXPECT_EQ(get("/drip", 0.5).outcome, Outcome::too_slow);

    const auto cancel = [](std::size_t /*bytes*/) { throw Error("cancelled"); };
    EXPECT_EQ(error_from([&] {
                  return curl_get({url + "/drip", 99, 60.0}, "Lipout", cancel);
              }),
              "cancelled");
    url = "file://" + folder.path();
    EXPECT_EQ(get("/map.osm").outcome, Outcome::unreachable);
}

TEST_F(StandIn, PlaceBecomesACourseAndThenNeedsNoServer) {
    start();
    const Finished run = import("-33.001, 151").wait();
    ASSERT_EQ(run.status, 0) << run.err;
    const Course course = parse_course(contents_of(out), out);

    EXPECT_THAT(run.err, HasSubstr("1 Harbour Park (1 hole, 0.0 km)"));
    EXPECT_THAT(server->err(), HasSubstr("/map Lipout/"));
    EXPECT_EQ(course.name, "Harbour Park");
    EXPECT_NEAR(course.altitude.value(), 120.0, 12.0);
    EXPECT_EQ(run_lipout({"autoplay", out}).status, 0);

    server->stop();
    std::filesystem::remove(out);
    EXPECT_EQ(import("-33.001, 151").wait().status, 0);
    EXPECT_EQ(parse_course(contents_of(out), out), course);
}

TEST_F(StandIn, CourseWithNoHeightsIsWrittenWithAWarningButReplacesNoOther) {
    start();
    const Finished run = import("-33,151", "/map", "/gone").wait();
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("no heights could be had"));

    folder.write("course.lipout", "mine");
    EXPECT_THAT(import("-33,151", "/map", "/gone").wait().err, HasSubstr("--no-heights"));
    EXPECT_EQ(contents_of(out), "mine");
}

TEST_F(StandIn, CourseIsDesignedOnTheHeightsOfAPlaceWithNoGolf) {
    start();
    const Finished run = import("47,8", "/map", "/tiles", {"--design", "--holes", "1"}).wait();
    ASSERT_EQ(run.status, 0) << run.err;
    const Course course = parse_course(contents_of(out), out);

    EXPECT_EQ(course.holes.size(), 1U);
    EXPECT_EQ(course.latitude, 47.0);
    EXPECT_NEAR(course.altitude.value(), 120.0, 12.0);
    EXPECT_THAT(course.credit, HasSubstr("heights from 127.0.0.1"));
}

TEST_F(StandIn, OptionsThatMakeNoSenseAreRefusedBeforeAnyoneIsAsked) {
    start();
    for (const std::vector<std::string>& words : {std::vector<std::string>{"map.osm"},
                                                  {"--elevation", "heights.tif"},
                                                  {"--seed", "2"},
                                                  {"--design", "--no-heights"}}) {
        EXPECT_EQ(import("-33,151", "/map", "/tiles", words).wait().status, 2) << words[0];
    }
    expect_refusal(import("-33,151", "/map", "/tiles", {"--map-server", "file:///a"}).wait(),
                   "no http or https address");
    EXPECT_EQ(server->err(), "");
}

TEST_F(StandIn, FailureOrAnInterruptLeavesNoFile) {
    start();
    expect_refusal(import("10,10").wait(), "no golf course is mapped within 10 km");
    expect_refusal(import("-33,151", "/endless").wait(), "larger than the limit of 64 MB");

    Process dripping = import("-33,151", "/drip");
    ASSERT_TRUE(eventually([this] { return server->err().find("/drip") != std::string::npos; }));
    expect_refusal(dripping.stop(SIGINT), "interrupted");

    server->stop();
    expect_refusal(import("-33,151").wait(), "cannot be reached");
}

TEST_F(StandIn, ServerThatSignsItsOwnCertificateIsAskedNothing) {
    const std::string pem = folder.path("own.pem");
    ASSERT_EQ(
        Process({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                 "-nodes", "-subj", "/CN=127.0.0.1", "-keyout", pem, "-out", pem})
            .wait()
            .status,
        0);
    start({"--certificate", pem});

    expect_refusal(import("-33,151").wait(), "certificate that cannot be trusted");
    EXPECT_EQ(server->err(), "");
}

}  // namespace
}  // namespace lipout
