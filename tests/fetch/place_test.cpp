#include <lipout/fetch/place.hpp>
#include <lipout/fetch/servers.hpp>
#include <lipout/fetch/url.hpp>
#include <support/errors.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

void expect_place(const char* text, Vec2 place, double degrees = 1e-9) {
    EXPECT_LT(distance(parse_place(text, "--at"), place), degrees) << text;
}

TEST(Place, CoordinatesAreReadAsPeoplePasteThem) {
    for (const char* text :
         {"-33.5,151.25", " -33.5, 151.25\n", "-33.5 151.25", "(−33.5; +151.25)", "-33.5/151.25",
          "-33,5 151,25", "-33,5, 151,25", "33.5S 151.25E", "33.5° S, 151.25° E", "s33.5 e151.25",
          "151.25E 33.5S", R"(33°30'00.0"S 151°15'00.0"E)", "33°30′S 151°15′E", "S 33 30 E 151 15",
          "-33:30:00 151:15:00", "-33° 30' 151.25°", "33 29 60 S 151 15 0 E"}) {
        expect_place(text, {151.25, -33.5});
    }
    expect_place("-0°30' 0°15'W", {-0.25, -0.5});
    expect_place("50,6", {6.0, 50.0});
}

TEST(Place, PinOfALinkCountsBeforeItsCamera) {
    for (const char* link :
         {"https://www.openstreetmap.org/#map=16/-33.5/151.25&layers=C",
          "https://www.openstreetmap.org/way/1#map=16/-33.5/151.25",
          "https://www.openstreetmap.org/?mlat=-33.5&mlon=151.25#map=16/1/2",
          "www.openstreetmap.org/?lat=-33.5&lon=151.25&zoom=12",
          "https://www.google.com/maps/@-33.5,151.25,15z",
          "https://www.google.de/maps/place/Club/@1,2,9z/data=!3d5!4d6!8m2!3d-33.5!4d151.25!16s",
          "https://www.google.com/maps/place/33%C2%B030'00.0%22S+151%C2%B015'00.0%22E/@1,2,17z",
          "https://www.google.com/maps/search/golf/@-33.5,151.25,14z",
          "https://www.google.com/maps/search/?api=1&query=-33.5%2C151.25",
          "https://maps.google.com/?q=loc:-33.5,+151.25(Club)&ll=1,2",
          "https://consent.google.com/m?continue=https://google.com/maps/%40-33.5%252C151.25",
          "https://maps.apple.com/?q=Golf%20Club&ll=-33.5,151.25&sll=1,2",
          "https://maps.apple.com/place?center=1,2&coordinate=-33.5%2C151.25&name=Club",
          "geo:-33.5,151.25,40;u=35", "geo:-33.5,151.25?z=12", "geo:0,0?q=-33.5,151.25(Club)"}) {
        expect_place(link, {151.25, -33.5});
    }
}

TEST(Place, ShortCodeOfOpenStreetMapHalvesTheWorldByTurns) {
    // "w" is 110000: the east, the north, and then the south-west corner of what is left.
    expect_place("https://osm.org/go/wAAA--?m=", {0.0, 0.0});
    // "P" is 001111 and "8" 111100: 011110 of 64 steps east, and the same north.
    expect_place("osm.org/go/P8", {360.0 * 30 / 64 - 180.0, 180.0 * 30 / 64 - 90.0});
    // "q" is 101010: all of the longitude, and none of the latitude.
    expect_place("https://www.openstreetmap.org/go/q", {135.0, -90.0});
}

TEST(Place, WhatIsNoPlaceIsToldWhatToGive) {
    const auto refusal = [](const std::string& text) {
        return error_from([&] { return parse_place(text, "--at"); });
    };
    for (const char* text : {"", "St Andrews", "12", "1,2,3", "1 2 3", "nan,inf", "10N 20S",
                             "10 70 N 5 0 E", "1.5 30 N 5 E", "1,2];out;", "°°", ","}) {
        EXPECT_THAT(refusal(text), HasSubstr("Give a latitude and a longitude")) << text;
    }
    for (const char* link : {"https://maps.app.goo.gl/AbC123", "https://maps.apple/p/x",
                             "https://www.openstreetmap.org/way/42", "geo:0,0?q=Golf+Club"}) {
        EXPECT_THAT(refusal(link), HasSubstr("paste the long address")) << link;
    }
    EXPECT_THAT(refusal("151.25,-33.5"), HasSubstr("the latitude is 151.25"));
    EXPECT_THAT(refusal("3,181"), HasSubstr("the longitude is 181"));
    EXPECT_THAT(refusal(std::string(5000, '1')), HasSubstr("limit is 4000"));
}

TEST(Servers, AreHttpOrHttpsAndShownWithoutTheirPasswords) {
    EXPECT_TRUE(is_map_server(public_map_server));
    EXPECT_TRUE(is_tile_server(public_tile_server));
    for (const char* url :
         {"", "map.test", "file:///map.osm", "ftp://map.test", "http://", "http://a/\r\nX: y"}) {
        EXPECT_FALSE(is_map_server(url)) << url;
    }
    EXPECT_FALSE(is_tile_server("http://tiles.test/{z}/{x}.png"));
    EXPECT_FALSE(is_tile_server("http://{z}.test/{x}/{y}.png"));
    EXPECT_EQ(host_of("HTTPS://me:secret@Map.test:8/a@b?key=1"), "map.test:8");
    EXPECT_EQ(public_servers_or("", "http://tiles.test/{z}/{x}/{y}").survey, "");
}

}  // namespace
}  // namespace lipout
