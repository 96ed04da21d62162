#include <lipout/maps/chains.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

const std::string green_osm = R"(<?xml version="1.0" encoding="UTF-8"?>
<osm version="0.6">
 <way id="-9"><nd ref="3"/><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="golf" v="green"/><tag k="ref" v="7"/></way>
 <way id="10" action="delete"><nd ref="1"/><nd ref="2"/><tag k="golf" v="hole"/></way>
 <node id="3" lat="50" lon="6"/><node id="1" lat="50" lon="6.5"/>
 <node id="2" lat="51" lon="6"><tag k="amenity" v="bench"/></node>
</osm>
)";
const std::string green_ring =
    R"({"type": "Polygon", "coordinates": [[[6, 50], [6.5, 50, 312], [6, 51], [6, 50]]]})";

std::string geojson_with(std::string_view properties, std::string_view geometry = green_ring) {
    return fmt::format(
        R"({{"type": "FeatureCollection", "features": [{{"properties": null, "geometry": null}},
        {{"type": "Feature", "properties": {}, "geometry": {}}}]}})",
        properties, geometry);
}

std::string map_error(const std::string& text) {
    return error_from([&] { return parse_map({"a.osm", text}); });
}

TEST(Map, EveryFormatGivesTheSameFeature) {
    for (
        const std::string& text : std::vector<std::string>{
            green_osm,
            "\xEF\xBB\xBF\r\n" + green_osm,
            R"(<osm><way id="9"><nd ref="3" lat="50" lon="6"/><nd ref="1" lat="50" lon="6.5"/><nd ref="2" lat="51" lon="6"/>
                <nd ref="3" lat="50" lon="6"/><tag k="golf" v="Green"/><tag k="ref" v=" 7"/></way></osm>)",
            R"({"elements": [{"type": "way", "id": 9, "nodes": [3, 1, 2, 3], "tags": {"golf": "green", "ref": "7"}},
                {"type": "way", "id": 9, "nodes": [3, 1, 2, 3]}, {"type": "node", "id": 3, "lat": 50, "lon": 6},
                {"type": "node", "id": 1, "lat": 50, "lon": 6.5}, {"type": "node", "id": 2, "lat": 51, "lon": 6}]})",
            R"({"elements": [{"type": "relation", "id": 4, "tags": {"type": "multipolygon", "golf": "green", "ref": "7"},
                "members": [{"type": "way", "ref": 9, "role": "outer", "geometry": [{"lat": 50, "lon": 6},
                {"lat": 50, "lon": 6.5}, null, {"lat": 51, "lon": 6}, {"lat": 50, "lon": 6}]}]}]})",
            geojson_with(R"({"golf": "green", "ref": 7, "name": null})"),
            geojson_with(R"({"type": "way", "tags": {"golf": "green", "ref": "7"}})"),
            geojson_with(R"({"other_tags": "\"ref\"=>\"7\",\"golf\"=>\"green\""})"),
            geojson_with(
                R"({"golf": "green", "ref": "7"})",
                R"({"type": "MultiPolygon", "coordinates": [[[[6, 50], [6.5, 50], [6, 51]]]]})"),
        }) {
        const Map map = parse_map({"a.osm", text});

        ASSERT_EQ(map.features.size(), 1) << text;
        EXPECT_EQ(map.features[0].kind, MapKind::green);
        EXPECT_EQ(tag(map.features[0].tags, "ref"), "7");
        EXPECT_EQ(map.features[0].parts,
                  (std::vector<Polyline>{{{6, 50}, {6.5, 50}, {6, 51}, {6, 50}}}))
            << text;
    }
}

TEST(Map, FeaturesMayStandOneToALine) {
    const auto line = [](std::string_view kind) {
        return fmt::format(
            R"({{"type": "Feature", "properties": {{"golf": "{}"}}, "geometry": {}}})", kind,
            green_ring);
    };
    for (const std::string& text : {line("green") + "\r\n" + line("tee"),
                                    "\x1E" + line("green") + "\n\x1E" + line("tee") + "\n"}) {
        const Map map = parse_map({"a.geojsonl", text});

        ASSERT_EQ(map.features.size(), 2);
        EXPECT_EQ(map.features[1].kind, MapKind::tee);
    }
}

TEST(Map, RingThatComesAsALineAndAsAnAreaIsOneFeatureWithItsIsland) {
    const Map map = parse_map({"a.geojson", R"([
        {"properties": {"natural": "water"}, "geometry": {"type": "LineString",
         "coordinates": [[6, 50], [6, 51], [7, 50], [6, 50]]}},
        {"properties": {"natural": "water"}, "geometry": {"type": "Polygon", "coordinates":
         [[[7, 50], [6, 51], [6, 50], [7, 50]], [[6.1, 50.1], [6.2, 50.1], [6.1, 50.2]]]}}])"});

    ASSERT_EQ(map.features.size(), 1);
    EXPECT_EQ(map.features[0].inner_rings.size(), 1);
}

TEST(Map, IsKnownByItsContentWhateverItIsCalled) {
    const std::string pbf = contents_of(source_path("tests/data/maps/route_golf.osm.pbf"));
    for (const char* name : {"map", "interpreter", "export.txt", "a.obj", "a.lipout"}) {
        for (const std::string& bytes :
             {green_osm, geojson_with("{}"), std::string(R"({"elements": []})"), pbf}) {
            EXPECT_TRUE(holds_map({name, bytes})) << name << bytes;
        }
    }
    EXPECT_FALSE(holds_map({"a.geojson", R"({"lipout_course": 1, "name": "Feature"})"}));
    EXPECT_FALSE(holds_map({"a.gltf", R"({"asset": {}, "nodes": [{"name": "Feature"}]})"}));
    EXPECT_FALSE(holds_map({"a.obj", "# from <osm>\nv 0 0 0\n"}));
}

TEST(Map, LengthsAreReadInTheirUnits) {
    for (const auto& [value, metres] : std::initializer_list<std::pair<const char*, double>>{
             {"12", 12.0},      {"12m", 12.0},      {"2,5 m", 2.5},        {"30'", 9.144},
             {"30 ft", 9.144},  {"30FT.", 9.144},   {"30 feet", 9.144},    {"30′", 9.144},
             {"8'6\"", 2.5908}, {"8' 6''", 2.5908}, {"8 ft 6 in", 2.5908}, {"96\"", 2.4384},
             {"3 yd", 2.7432},  {"250 cm", 2.5},    {"10-12 ft", 3.048},   {"3;4", 3.0},
             {"~4", 4.0},       {"3 cubits", -1.0}, {"narrow", -1.0},      {"1 km", -1.0}}) {
        EXPECT_NEAR(metres_in(value, 0.0, 100.0, -1.0), metres, 1e-9) << value;
    }
}

TEST(Map, GeoJsonInAProjectedSystemIsTurnedIntoDegrees) {
    const Map map =
        parse_map({"a.geojson",
                   R"({"crs": {"properties": {"name": "urn:ogc:def:crs:EPSG::32632"}}, "features": [
        {"properties": {"golf": "pin"}, "geometry": {"type": "Point", "coordinates": [500000, 0]}}]})"});

    EXPECT_LT(distance(map.features.at(0).parts[0][0], {9.0, 0.0}), 1e-9);
}

TEST(Map, EveryCutIsRefusedByName) {
    for (const std::string& whole : {green_osm, geojson_with(R"({"golf": "green"})")}) {
        for (std::size_t size = 0; size < whole.size() - 1; ++size) {
            EXPECT_THAT(map_error(whole.substr(0, size)), testing::StartsWith("a.osm:")) << size;
        }
    }
    EXPECT_EQ(map_error(green_osm.substr(0, 100)), "a.osm:3: is cut off before </osm>");
}

TEST(Map, FaultsAndLimitsAreNamed) {
    std::string deep = "<osm>";
    std::string reused = "<osm><way id='1'>";
    for (int i = 0; i < 5000; ++i) {
        deep += "<a>";
        reused += "<nd ref='1'/>";
    }
    reused += "</way><relation id='1'><tag k='natural' v='wood'/>";
    for (int i = 0; i < 4001; ++i) {
        reused += "<member type='way' ref='1'/>";
    }
    EXPECT_THAT(map_error(deep), HasSubstr("more than 64 levels"));
    EXPECT_THAT(map_error(std::string(65, '[')), HasSubstr("more than 64 levels"));
    EXPECT_THAT(map_error(reused + "</relation></osm>"), HasSubstr("20 million points"));
    EXPECT_THAT(map_error("<html><body>Too many requests</body></html>"),
                HasSubstr("starts with <html>"));
    EXPECT_THAT(map_error("<osm>\n<node lat='91' lon='0'/></osm>"),
                HasSubstr("a.osm:2: has a point at 0, 91"));
    EXPECT_THAT(map_error("BZh91AY"), HasSubstr("bzip2"));
    EXPECT_THAT(
        map_error(geojson_with(R"({"golf": "pin"})", R"({"type": "Point", "coordinates": ["a"]})")),
        HasSubstr("is not a valid map"));
}

TEST(Map, PiecesInAnyOrderAndDirectionMakeOneRingEvenWithOneMissing) {
    const std::vector<Polyline> rings = closed_rings(
        {{{0, 0}, {9, 0}}, {{1, 9}, {0, 9}, {0, 0}}, {{9, 8}, {9, 0}}, {{8, 9}, {2, 9}}});

    ASSERT_EQ(rings.size(), 1);
    EXPECT_EQ(rings[0].size(), 8);
}

}  // namespace
}  // namespace lipout
