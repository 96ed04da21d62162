#include <lipout/formats/images/image.hpp>
#include <lipout/formats/meshes/materials.hpp>
#include <support/sources.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

const std::string two_material_obj =
    "mtllib my hole.mtl\nv 0 0 0\nv 4 0 0\nv 4 0 3\nv 0 0 3\nvt 0 0\nvt 1 0.25\n"
    "g Lake\nusemtl Material.002\nf 1 2 3\nusemtl Sand.001\nf 1/1 3/2 4/1\n";

TEST(Materials, WholeWordsOfANameChooseTheSurface) {
    EXPECT_EQ(surface_for_name("green"), SurfaceId::green);
    EXPECT_EQ(surface_for_name("Sand.001"), SurfaceId::sand);
    EXPECT_EQ(surface_for_name("WATER_02"), SurfaceId::water);
    EXPECT_EQ(surface_for_name("M_GreensideBunkers"), SurfaceId::sand);
    EXPECT_EQ(surface_for_name("green_wall"), SurfaceId::wood);
    EXPECT_EQ(surface_for_name("steel"), std::nullopt);
    EXPECT_EQ(surface_for_name("evergreen"), std::nullopt);
}

TEST(Materials, ObjKeepsColoursAndTexturesWhereverItsAuthorKeptThem) {
    const Image grains(2, 2, rgb(0xE0D0A0));
    const NamedFiles others{{"my hole.mtl",
                             "newmtl Material.002\r\nKd 0 0.2 1\r\nnewmtl Sand.001\r\nmap_Kd -s 2 "
                             "2 1 C:\\art\\fine sand.png\r\n"},
                            {"fine sand.png", encode_png(grains)}};

    const TerrainFile file = terrain_of("a.obj", two_material_obj, {}, others);

    ASSERT_EQ(file.terrain.parts.size(), 2);
    EXPECT_EQ(file.terrain.parts[0].surface, SurfaceId::water);
    EXPECT_EQ(file.terrain.parts[0].mesh.vertices[0].color, (Color{0, 51, 255}));
    ASSERT_TRUE(file.terrain.parts[1].texture);
    EXPECT_EQ(*file.terrain.parts[1].texture, grains);
    EXPECT_THAT(file.terrain.parts[1].mesh.vertices,
                testing::Contains(testing::Field(&Vertex::uv, Vec2f(2.0F, 1.5F))));
    EXPECT_THAT(file.warnings, testing::IsEmpty());
}

TEST(Materials, MissingLibraryLosesOnlyTheColours) {
    const TerrainFile file = terrain_of("a.obj", two_material_obj);

    EXPECT_EQ(file.terrain.parts[1].surface, SurfaceId::sand);
    EXPECT_FALSE(file.terrain.parts[1].own_colors);
    EXPECT_THAT(file.warnings, testing::ElementsAre(testing::StartsWith("my hole.mtl is missing")));
}

}  // namespace
}  // namespace lipout
