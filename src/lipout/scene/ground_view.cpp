#include <lipout/scene/ground_view.hpp>

#include <lipout/scene/palette.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <map>

namespace lipout {
namespace {

/// Imported ground says nothing of mowing, so it is mown from the first tee towards its cup.
Vec2 mowing_place(const BakedCourse& course, const Vertex& vertex) {
    if (!course.course.terrain) {
        return vertex.uv;
    }
    if (course.holes.empty()) {
        return plan(vertex.position);
    }
    const BakedHole& hole = course.holes.front();
    return turned(plan(Vec3{vertex.position} - hole.tee), -heading_of(plan(hole.cup - hole.tee)));
}

Mesh in_surface_look(const BakedCourse& course, const GroundPiece& piece) {
    const SurfaceLook& look = look_of(piece.surface);
    const bool turf = look.finish == Finish::turf;
    const bool wild = course.course.terrain && turf;
    Mesh mesh = *piece.mesh;
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = mowing_place(course, vertex) * look.bands_per_metre;
        vertex.color = turf ? turf_color(look) : look.color;
        if (wild) {  // No grass grows on a cliff.
            const double bare = 1.0F - glm::smoothstep(0.5F, 0.72F, std::abs(vertex.normal.y));
            vertex.color = blend(vertex.color, turf_color(look_of(SurfaceId::rock)), bare);
        }
    }
    return mesh;
}

/// The triangles that can shade anything: those that are turned from the sun, and those that hang
/// over something. Most ground has none.
MeshPointer ground_caster(const Mesh& mesh, const BakedCourse& course) {
    const Vec3 sun = Sun{}.direction;
    const double reach = length(course.bounds.size());
    Mesh caster;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return Vec3{mesh.vertices[mesh.indices[i + k]].position};
        };
        const Vec3 normal = cross(corner(1) - corner(0), corner(2) - corner(0));
        const Vec3 centre = (corner(0) + corner(1) + corner(2)) / 3.0;
        if (dot(normal, sun) < 0.0 ||
            (course.course.terrain &&
             course.world.raycast(centre - 0.01 * sun, centre - reach * sun))) {
            for (const std::size_t k : {0, 2, 1}) {  // So that it is their backs that face the sun.
                caster.indices.push_back(static_cast<std::uint32_t>(caster.vertices.size()));
                caster.vertices.push_back({.position = corner(k)});
            }
        }
    }
    return caster.indices.empty() ? nullptr : share(std::move(caster));
}

Instance ground_instance(const BakedCourse& course, const GroundPiece& piece) {
    Instance instance{
        .mesh = piece.mesh,
        .material = {.texture = piece.texture, .two_sided = bool{course.course.terrain}},
        .caster = ground_caster(*piece.mesh, course)};
    if (!piece.own_colors && !piece.texture) {
        instance.mesh = share(in_surface_look(course, piece));
        instance.material.finish = look_of(piece.surface).finish;
    }
    return instance;
}

}  // namespace

GroundView::GroundView(const BakedCourse& course, const GroundView* previous) {
    std::map<MeshPointer, const DrawnPiece*> known;
    if (previous != nullptr) {
        for (const DrawnPiece& piece : previous->pieces_) {
            known[piece.source] = &piece;
        }
    }
    for (const GroundPiece& piece : course.ground) {
        const auto found = known.find(piece.mesh);
        pieces_.push_back(found != known.end() ? *found->second
                                               : DrawnPiece{piece.mesh, piece.bounds,
                                                            ground_instance(course, piece)});
    }
}

void GroundView::add_to(NearestFirst& scenery, const Viewpoint& /*viewpoint*/) const {
    for (const DrawnPiece& piece : pieces_) {
        scenery.add(piece.instance, piece.bounds.centre());
    }
}

}  // namespace lipout
