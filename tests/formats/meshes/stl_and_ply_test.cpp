#include <support/errors.hpp>
#include <support/sources.hpp>
#include <support/terrains.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

// Each file holds a ramp that is 4 m by 3 m and rises 1 m along Z.
const double ramp_area = 4.0 * std::sqrt(10.0);

const std::string text_stl =
    "solid Sand.001\n"
    " facet normal 0 0 0\n  outer loop\n   vertex 0 0 0\n   vertex 4 0 0\n   vertex 4 3 1\n"
    "  endloop\n endfacet\n"
    " FACET NORMAL 0 0 0\r\n  OUTER LOOP\r\n   VERTEX 0 0 0\r\n   VERTEX 4.0E+00 3 1\r\n"
    "   VERTEX 0 3 1\r\n  ENDLOOP\r\n ENDFACET\r\nendsolid\n";

std::string binary_stl(std::string header, std::uint32_t declared) {
    header.resize(80);
    return header + bytes_of({declared}) + bytes_of<float>({0, 0, 0, 0, 0, 0, 4, 0, 0, 4, 3, 1}) +
           "  " + bytes_of<float>({0, 0, 0, 0, 0, 0, 4, 3, 1, 0, 3, 1}) + "  ";
}

std::string ply_header(std::string_view format, std::string_view faces = "1") {
    return fmt::format(
        "ply\nformat {} 1.0\ncomment a ramp\nelement vertex 4\nproperty double x\n"
        "property double y\nproperty double z\nproperty uchar red\nproperty uchar green\n"
        "property uchar blue\nelement face {}\nproperty list uchar int vertex_indices\n"
        "property short flags\nend_header\n",
        format, faces);
}

const std::string ply_text_body =
    "0 0 0 9 99 9\n4 0 0 9 99 9\n4 3 1 9 99 9\n0 3 1 9 99 9\n4 0 1 2 3 7\n";

std::string binary_ply(std::endian order) {
    std::string bytes =
        ply_header(order == std::endian::big ? "binary_big_endian" : "binary_little_endian");
    for (const Vec3 corner : {Vec3(0, 0, 0), Vec3(4, 0, 0), Vec3(4, 3, 1), Vec3(0, 3, 1)}) {
        bytes +=
            bytes_of({corner.x, corner.y, corner.z}, order) + bytes_of<std::uint8_t>({9, 99, 9});
    }
    return bytes + '\4' + bytes_of({0, 1, 2, 3}, order) + bytes_of<short>({7}, order);
}

void expect_ramp(const TerrainFile& file) {
    EXPECT_EQ(file.facts.triangles, 2);
    EXPECT_EQ(file.facts.up, UpAxis::z);
    EXPECT_EQ(file.facts.size, Vec3(4, 1, 3));
    EXPECT_NEAR(surface_area(file.terrain), ramp_area, 1e-9);
    EXPECT_THAT(file.warnings, testing::IsEmpty());
}

TEST(Stl, TextAndBinaryReadAlikeWhateverTheHeaderSays) {
    expect_ramp(terrain_of("a.STL", text_stl));
    expect_ramp(terrain_of("a.stl", binary_stl("", 2)));
    expect_ramp(terrain_of("a.stl", binary_stl("solid exported from CAD", 2)));
    expect_ramp(terrain_of("a.stl", binary_stl("", 0)));
}

TEST(Stl, NameOfASolidChoosesItsSurface) {
    EXPECT_EQ(terrain_of("a.stl", text_stl).terrain.parts[0].surface, SurfaceId::sand);
}

TEST(Stl, CountIsCheckedAgainstTheFileAndTheLimit) {
    EXPECT_THAT(terrain_of("a.stl", binary_stl("", 20'000'000)).warnings,
                testing::ElementsAre("the file is cut off after 2 of its 20000000 triangles"));
    EXPECT_THAT(error_from([] { return terrain_of("a.stl", binary_stl("", 20'000'001)); }),
                HasSubstr("limit of 20 million triangles"));
}

TEST(Ply, TextAndBothByteOrdersReadAlikeAndKeepTheirColours) {
    for (const std::string& bytes :
         {ply_header("ascii") + ply_text_body, binary_ply(std::endian::little),
          binary_ply(std::endian::big)}) {
        const TerrainFile file = terrain_of("a.ply", bytes);

        expect_ramp(file);
        EXPECT_TRUE(file.terrain.parts[0].own_colors);
        EXPECT_EQ(file.terrain.parts[0].mesh.vertices[0].color, (Color{9, 99, 9}));
    }
}

TEST(Ply, FaultsAreNamed) {
    const auto error = [](const std::string& bytes) {
        return error_from([&] { return terrain_of("a.ply", bytes); });
    };

    EXPECT_THAT(error(ply_header("ascii", "0") + ply_text_body), HasSubstr("points and no faces"));
    EXPECT_THAT(error(ply_header("ascii", "20000001")), HasSubstr("limit of 20 million"));
    EXPECT_THAT(error(ply_header("ascii", "2") + ply_text_body + "3 0 1 4 0\n"),
                HasSubstr("names vertex 4"));
}

TEST(Ply, EveryCutOfABinaryFileIsRefused) {
    const std::string whole = binary_ply(std::endian::little);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THAT(error_from([&] { return terrain_of("a.ply", whole.substr(0, size)); }),
                    testing::StartsWith("a.ply"));
    }
}

}  // namespace
}  // namespace lipout
