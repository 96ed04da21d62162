#pragma once

#include <lipout/fetch/fetch.hpp>
#include <support/fake_transport.hpp>
#include <support/map_sketch.hpp>

namespace lipout {

/// Near Park, of two holes, lies round the origin, and Far Hills, of one, 3 km to the east.
struct TwoClubs {
    explicit TwoClubs(Vec2 origin = {6.0, 50.0}) : sketch(origin) {
        sketch.box({-100, -100}, {200, 450}, {{"leisure", "golf_course"}, {"name", "Near Park"}});
        sketch.hole({0, 0}, {0, 350}, {{"ref", "1"}});
        sketch.hole({80, 350}, {80, 200}, {{"ref", "2"}});
        sketch.box({2900, -100}, {3100, 300}, {{"leisure", "golf_course"}, {"name", "Far Hills"}});
        sketch.hole({3000, 0}, {3000, 160}, {{"ref", "1"}});
        web.map = sketch.xml();
    }

    [[nodiscard]] NearbyCourses nearby(Vec2 point = {}) {
        return fetch_nearby(web, servers, sketch.on_globe(point));
    }

    [[nodiscard]] FetchedCourse fetch(std::string_view wish = "") {
        return fetch_course(web, servers, nearby().chosen(wish, "the map"));
    }

    MapSketch sketch;
    FakeTransport web;
    Servers servers{fake_map_server, fake_tile_server};
};

}  // namespace lipout
