#include <lipout/mesh/primitives.hpp>
#include <support/sources.hpp>
#include <support/terrains.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

/// The text of an OBJ or an STL file that holds `mesh` with `axis` up.
std::string exported(const Mesh& mesh, UpAxis axis, bool stl) {
    std::string text = stl ? "solid\n" : "";
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const Vec3f point = mesh.vertices[mesh.indices[i]].position;
        const Vec3f turned = axis == UpAxis::y ? point : Vec3f(point.x, -point.z, point.y);
        text += fmt::format("{} {} {} {}\n", stl ? "vertex" : "v", turned.x, turned.y, turned.z);
        text += i % 3 < 2 ? "" : stl ? "endloop\n" : "f -3 -2 -1\n";
    }
    return text + (stl ? "endsolid\n" : "");
}

TEST(UpAxis, GroundShowsItInEitherFormatHoweverSteep) {
    for (const double height : {0.0, 3.0, 40.0}) {
        const Terrain hills = square_terrain(100.0, 12, [=](Vec2 at) {
            return height * std::sin(at.x / 17.0) * std::cos(at.y / 23.0);
        });
        for (const UpAxis axis : {UpAxis::y, UpAxis::z}) {
            EXPECT_EQ(terrain_of("a.obj", exported(hills.parts[0].mesh, axis, false)).facts.up,
                      axis);
            EXPECT_EQ(terrain_of("a.stl", exported(hills.parts[0].mesh, axis, true)).facts.up,
                      axis);
        }
    }
}

TEST(UpAxis, CubeFollowsTheCustomOfItsFormat) {
    EXPECT_EQ(terrain_of("a.obj", exported(cube(2.0), UpAxis::y, false)).facts.up, UpAxis::y);
    EXPECT_EQ(terrain_of("a.stl", exported(cube(2.0), UpAxis::y, true)).facts.up, UpAxis::z);
}

}  // namespace
}  // namespace lipout
