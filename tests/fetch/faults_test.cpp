#include <fetch/two_clubs.hpp>

#include <support/errors.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using Outcome = HttpResponse::Outcome;

struct ServerFault {
    HttpResponse reply;
    const char* words;
};

const std::vector<ServerFault> passing_faults{
    {{.status = 429}, "too many requests (status 429)"},
    {{.status = 504, .body = "<html>Gateway Timeout</html>"}, "too busy to answer (status 504)"},
    {{.outcome = Outcome::cut_off}, "cut off"},
    {{.body = "<html><p>Please  log in</p></html>"}, "sent \"Please log in\", but a"},
    {{.body = ""}, "was expected"}};

const std::vector<ServerFault> lasting_faults{
    {{.outcome = Outcome::unreachable}, "cannot be reached"},
    {{.outcome = Outcome::untrusted}, "certificate that cannot be trusted"},
    {{.outcome = Outcome::too_large}, "larger than the limit"},
    {{.outcome = Outcome::too_slow}, "within the limit"},
    {{.status = 403, .body = "No key"}, "status 403: No key"},
    {{.status = 429, .retry_after = 3600.0}, "asks to be left for 60 minutes"},
    {{.status = 302, .location = "http://other.test/api?x"},
     "redirects to http://other.test/api,"}};

std::vector<ServerFault> with_faults(std::vector<ServerFault> faults,
                                     const std::vector<ServerFault>& more) {
    faults.insert(faults.end(), more.begin(), more.end());
    return faults;
}

std::vector<ServerFault> map_faults() {
    return with_faults(
        passing_faults,
        {{{.body = "<osm><remark>runtime error: timed out</remark></osm>"}, "timed out"},
         {{.body = R"({"elements":[],"remark":"out of memory"})"}, "out of memory"},
         {{.body = TwoClubs().web.map.substr(0, 900)}, "map.test"}});
}

TEST(Faults, MapIsAskedForAgainAfterOneThatMayPass) {
    for (const ServerFault& fault : map_faults()) {
        TwoClubs clubs;
        clubs.web.map_replies = {fault.reply};
        EXPECT_EQ(clubs.nearby().all().size(), 2U) << fault.words;
        EXPECT_EQ(clubs.web.slept, 2.0);
    }
}

TEST(Faults, WaitsDoubleAndThenTheServerIsLeftAndNothingIsKept) {
    for (const ServerFault& fault : map_faults()) {
        TwoClubs clubs;
        clubs.web.map_replies.assign(9, fault.reply);
        EXPECT_THAT(error_from([&] { return clubs.fetch(); }), testing::HasSubstr(fault.words));
        EXPECT_EQ(clubs.web.asked.size(), 4U);
        EXPECT_EQ(clubs.web.slept, 2.0 + 4.0 + 8.0);
        EXPECT_TRUE(clubs.web.cache.empty());
    }
}

TEST(Faults, OneThatWillLastIsToldAtOnce) {
    for (const ServerFault& fault : lasting_faults) {
        TwoClubs clubs;
        clubs.web.map_replies = {fault.reply};
        EXPECT_THAT(
            error_from([&] { return clubs.fetch(); }),
            testing::AllOf(testing::StartsWith("map.test "), testing::HasSubstr(fault.words)));
        EXPECT_EQ(clubs.web.asked.size(), 1U);
    }
}

TEST(Faults, ServerIsLeftForAsLongAsItAsks) {
    TwoClubs clubs;
    clubs.web.map_replies = {{.status = 429, .retry_after = 30.0}};
    EXPECT_EQ(clubs.nearby().all().size(), 2U);
    EXPECT_EQ(clubs.web.slept, 30.0);
}

TEST(Faults, RedirectIsFollowedOnTheSameHostUnlessItDropsEncryption) {
    TwoClubs clubs;
    clubs.web.map_replies = {{.status = 301, .location = "https://map.test/new?data="}};
    EXPECT_EQ(clubs.nearby().all().size(), 2U);

    clubs.servers.map = "https://map.test/api";
    clubs.web.map_replies = {{.status = 301, .location = "http://map.test/new?data="}};
    EXPECT_THAT(error_from([&] { return clubs.fetch(); }), testing::HasSubstr("not followed"));
}

TEST(Faults, WithNoHeightsTheCourseStandsOnInventedGroundAndSaysWhy) {
    const std::string white = encode_png(Image(8, 8, rgb(0xFFFFFF)));
    const std::vector<ServerFault> of_pictures{
        {{.body = white}, "no heights in the Terrarium coding"},
        {{.body = white.substr(0, 50)}, "cut off"},
        {{.body = "RIFF....WEBPVP8L"}, "cut off"},
        {{.status = 404}, "has no tile"}};
    for (const ServerFault& fault :
         with_faults(with_faults(passing_faults, lasting_faults), of_pictures)) {
        TwoClubs clubs;
        clubs.web.height_replies.assign(99, fault.reply);
        const FetchedCourse fetched = clubs.fetch();

        EXPECT_THAT(fetched.why_no_heights.value_or(""), testing::HasSubstr(fault.words));
        EXPECT_THAT(fetched.course.description, testing::HasSubstr("on invented ground"));
        EXPECT_EQ(clubs.web.cache.size(), 2U) << "only the two maps";
    }
}

TEST(Faults, DamagedCacheIsFetchedAgain) {
    TwoClubs clubs;
    const Course first = clubs.fetch().course;
    for (auto& entry : clubs.web.cache) {
        entry.second.resize(40);
    }
    EXPECT_EQ(clubs.fetch().course, first);
}

TEST(Faults, CancellingEndsAWaitAndIsNotTakenForMissingHeights) {
    TwoClubs clubs;
    clubs.web.height_replies = {{.status = 429, .retry_after = 50.0}};
    const Progress cancel = [&](std::string_view /*stage*/, double /*share*/) {
        if (clubs.web.slept > 0.0) {
            throw Error("cancelled");
        }
    };
    const NearbyCourse course = clubs.nearby().all().at(0);

    EXPECT_EQ(error_from([&] { return fetch_course(clubs.web, clubs.servers, course, cancel); }),
              "cancelled");
    EXPECT_LT(clubs.web.slept, 0.2);
}

}  // namespace
}  // namespace lipout
