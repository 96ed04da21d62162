#include <lipout/mesh/extrusion.hpp>

#include <lipout/core/units.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/shapes/pieces.hpp>

namespace lipout {
namespace {

void add_corner(Mesh& mesh, Vec2 point, double height) {
    mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    mesh.vertices.push_back({.position = Vec3f{at_height(point, height)}, .uv = Vec2f{point}});
}

}  // namespace

Mesh flat_mesh(std::span<const Shape> shapes, double height) {
    Mesh mesh;
    for (const Triangle2& triangle : triangulate(shapes)) {
        // Turning from +X towards +Z is clockwise seen from above.
        for (const Vec2 corner : {triangle[0], triangle[2], triangle[1]}) {
            add_corner(mesh, corner, height);
        }
    }
    return mesh;
}

Mesh side_mesh(std::span<const Shape> shapes, double bottom, double top) {
    Mesh mesh;
    for (const Shape& shape : shapes) {
        for (const std::span<const Vec2> ring : rings_of(shape)) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec2 from = ring[i];
                const Vec2 to = ring[(i + 1) % ring.size()];
                add_corner(mesh, from, bottom);
                add_corner(mesh, from, top);
                add_corner(mesh, to, top);
                add_corner(mesh, from, bottom);
                add_corner(mesh, to, top);
                add_corner(mesh, to, bottom);
            }
        }
    }
    return with_creased_normals(mesh, 35.0 * unit::degree);
}

Mesh extrude(std::span<const Shape> shapes, double bottom, double top) {
    const Mesh sheet = flat_mesh(shapes, 0.0);
    const Mesh underside = translate(scale(sheet, {1.0, -1.0, 1.0}), bottom * up);
    return add(add(side_mesh(shapes, bottom, top), translate(sheet, top * up)), underside);
}

}  // namespace lipout
