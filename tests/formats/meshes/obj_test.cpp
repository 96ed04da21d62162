#include <lipout/formats/terrain_file.hpp>

#include <support/errors.hpp>
#include <support/terrains.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

const std::string obj_corners = "v 0 0 0\nv 4 0 0\nv 4 1 3\nv 0 1 3\n";
const std::string obj_ramp = obj_corners + "f 1 2 3 4\n";

TerrainFile read_obj(std::string_view text, const TerrainOptions& options = {}) {
    return parse_terrain({"a.obj", text}, options);
}

std::string obj_error(const std::string& text) {
    return error_from([&] { return read_obj(text); });
}

TEST(Obj, QuadIsTwoTrianglesInTheFilesOwnCoordinates) {
    const TerrainFile file = read_obj(obj_ramp);

    EXPECT_EQ(file.facts.triangles, 2);
    EXPECT_EQ(file.terrain.bounds(), (Box3{{0, 0, 0}, {4, 1, 3}}));
    EXPECT_EQ(file.terrain.origin, Vec3{});
    EXPECT_NEAR(surface_area(file.terrain), 4.0 * std::sqrt(10.0), 1e-12);
    EXPECT_THAT(file.warnings, testing::IsEmpty());
}

TEST(Obj, EveryWayOfWritingTheSameMeshReadsAlike) {
    std::string utf16 = "\xFF\xFE";
    for (const char character : obj_ramp) {
        utf16 += {character, '\0'};
    }
    for (const std::string& text : std::vector<std::string>{
             obj_corners + "f -4 -3 -2 -1\n",
             obj_corners + "vt 0 0\nvn 0 1 0\nf 1/1/1 2//1 3/1 4 # a ramp\nl 1 2\n",
             obj_corners + "f 1 2 \\\r\n3 4\n",
             "f 1 2 3 4\n" + obj_corners,
             "\xEF\xBB\xBF" + obj_ramp,
             "# C:\\models\\\n" + obj_ramp,
             "v 0 0 0\r\n\r\n  v\t+4.   0 0 \r\nv 4e0 1 3 1\r\nv .0 1 3\r\nf  1  2  3  4 \r\n",
             "v 0 0 0\rv 4,0 0 0\rv 4 1,00 3\rv 0 1 0,3e1\rf 1 2 3 4\r",
             utf16,
         }) {
        EXPECT_EQ(read_obj(text).terrain, read_obj(obj_ramp).terrain) << text;
    }
}

TEST(Obj, FaultIsReportedWithItsLine) {
    EXPECT_EQ(obj_error(obj_corners + "f 1 2 5\n"),
              "a.obj:5: a face names vertex 5, but they run from 1 to 4");
    EXPECT_EQ(obj_error(obj_corners + "f 0 1 2\n"),
              "a.obj:5: a face names vertex 0, but they run from 1 to 4");
    EXPECT_EQ(obj_error(obj_corners + "f 1 2\n"),
              "a.obj:5: a face has 2 corners, but needs three or more");
    EXPECT_EQ(obj_error("v 1 nan 0\n"),
              "a.obj:1: a vertex has \"nan\", but needs three finite numbers");
    EXPECT_EQ(obj_error("\nv 1 2\n"),
              "a.obj:2: a vertex has 2 numbers, but needs three finite numbers");
    EXPECT_THAT(obj_error(obj_corners + "f 1 2 x\n"),
                testing::StartsWith("a.obj:5: a face has \"x\""));
}

TEST(Obj, FileWithNoGroundIsRefused) {
    EXPECT_THAT(obj_error(""), testing::StartsWith("a.obj: is empty"));
    EXPECT_THAT(obj_error(obj_corners), testing::StartsWith("a.obj: holds no faces"));
    EXPECT_THAT(obj_error(obj_corners + "f 1 1 2\n"),
                testing::StartsWith("a.obj: has no face with an area"));
    EXPECT_THAT(obj_error(obj_corners + "v 1e300 0 0\nf 1 3 5\n"),
                testing::HasSubstr("the limit is 2000 km"));
    EXPECT_THAT(obj_error("v 1e308 0 0\nv 1e308 1 0\nv 1e308 0 1\nf 1 2 3\n"),
                testing::HasSubstr("1e+12 m from its origin"));
}

TEST(Obj, StumpOfACutOffFileIsDroppedWithAWarning) {
    const TerrainFile file = read_obj(obj_ramp + "f 1 2");

    EXPECT_EQ(file.facts.triangles, 2);
    EXPECT_THAT(file.warnings, testing::Contains(testing::HasSubstr("cut off")));
}

TEST(Obj, ZUpIsTurnedAndNotMirrored) {
    const TerrainFile file =
        read_obj("v 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n", {.up = UpAxis::z, .scale = 2.0});

    EXPECT_EQ(file.terrain.bounds(), (Box3{{0, 0, -4}, {2, 6, 0}}));
}

TEST(Obj, SurveyCoordinatesKeepTheirMillimetres) {
    const Terrain terrain = read_obj(
                                "v 659531.251 812.003 4751300.502\nv 659631 812 4751300\n"
                                "v 659531 813 4751400\nf 1 2 3\n")
                                .terrain;

    const Vec3 first = Vec3(terrain.parts[0].mesh.vertices[0].position) + terrain.origin;
    EXPECT_LT(distance(first, {659531.251, 812.003, 4751300.502}), 1e-4);
}

TEST(Obj, WindingAndSeamsDoNotShowInTheNormals) {
    // A low roof whose two sides share no vertex and are wound opposite ways.
    const Terrain roof = read_obj(
                             "v -5 0 0\nv 0 1 -1\nv 0 1 1\nv 5 0 0\nv 0 1 -1\nv 0 1 1\n"
                             "f 1 2 3\nf 4 5 6\n")
                             .terrain;

    ASSERT_EQ(roof.parts[0].mesh.vertices.size(), 4);
    for (const Vertex& vertex : roof.parts[0].mesh.vertices) {
        const Vec3 expected = normalize(Vec3(vertex.position.x / 25.0, 1.0, 0.0));
        EXPECT_LT(distance(Vec3(vertex.normal), expected), 1e-6);
    }
}

TEST(Obj, FloorStaysFlatBesideAWall) {
    const Terrain corner =
        read_obj("v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\nf 1 2 3\nf 1 2 4\n").terrain;

    const Mesh& mesh = corner.parts[0].mesh;
    for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(Vec3(mesh.vertices[mesh.indices[i]].normal), up);
    }
}

}  // namespace
}  // namespace lipout
