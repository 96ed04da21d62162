#include <lipout/fetch/overpass.hpp>

#include <lipout/fetch/downloader.hpp>
#include <lipout/fetch/globe.hpp>
#include <lipout/fetch/url.hpp>

namespace lipout {
namespace {

struct OverpassQuery {
    std::string_view what;
    std::string_view statements;
    int seconds = 0;  ///< That the server may work. A small claim is admitted sooner.
    std::size_t most_megabytes = 0;
};

constexpr OverpassQuery index_query{
    "the courses nearby",
    "(nwr[leisure=golf_course];way[golf=hole];relation[route=golf];relation[type=golf];);out geom;"
    R"(nwr[golf~"^(green|tee|fairway|pin|clubhouse)$"];out center;)",
    25, 64};

constexpr OverpassQuery whole_query{
    "the map",
    "(nwr[golf];nwr[leisure=golf_course];relation[route=golf];relation[type=golf];"
    R"(nwr[natural~"^(water|coastline|sand|beach|wood|scrub|tree|tree_row|heath|dune|desert)$"];)"
    R"(nwr[landuse~"^(forest|orchard|reservoir)$"];nwr[amenity=parking];nwr[building];)"
    "way[waterway];way[highway];);(._;>;);out;",
    60, 64};

Map read_overpass_reply(std::string_view body, const std::string& host) {
    if (!holds_map({"", body})) {
        throw Error(fmt::format("{} sent \"{}\", but a map was expected", host, gist_of(body)));
    }
    Map map = parse_map({host, body});
    // A query that runs out of time or memory still has status 200, with a part of the map.
    if (map.remark) {
        throw Error(
            fmt::format("{} gave only a part of the map, and remarks: {}", host, *map.remark));
    }
    return map;
}

Map ask_overpass(Transport& transport, const std::string& server, const OverpassQuery& query,
                 const Box2& places, const Progress& progress) {
    constexpr double queue_seconds = 20.0;
    // A box whose west lies east of its east is one across 180°.
    const Vec2 low = unwrapped(places.low, {});
    const Vec2 high = unwrapped(places.high, {});
    const std::string text =
        fmt::format("[out:xml][timeout:{}][maxsize:268435456][bbox:{:.5f},{:.5f},{:.5f},{:.5f}];{}",
                    query.seconds, low.y, low.x, high.y, high.x, query.statements);
    const HttpRequest request{with_query(server, "data=" + percent_encoded(text)),
                              query.most_megabytes << 20, query.seconds + queue_seconds};
    Map map;
    download(
        transport, {request, query.what, seconds_a_day},
        [&](std::string_view body) { map = read_overpass_reply(body, host_of(server)); }, progress);
    return map;
}

}  // namespace

Map fetch_golf_index(Transport& transport, const std::string& server, const Box2& places,
                     const Progress& progress) {
    return ask_overpass(transport, server, index_query, places, progress);
}

Map fetch_whole_map(Transport& transport, const std::string& server, const Box2& places,
                    const Progress& progress) {
    return ask_overpass(transport, server, whole_query, places, progress);
}

}  // namespace lipout
