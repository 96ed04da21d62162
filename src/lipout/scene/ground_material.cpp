#include <lipout/scene/ground_material.hpp>

#include <lipout/shapes/polygon.hpp>

#include <cmath>

namespace lipout {

GroundMaterial::GroundMaterial(const BakedCourse& course, const GroundPiece& piece, bool built)
    : surface_(piece.surface),
      own_colors_(piece.own_colors || piece.texture),
      imported_(course.course.terrain && !built),
      built_(built),
      material_{.finish = look_of(surface_).finish,
                .texture = piece.texture,
                .two_sided = imported_ || built} {
    const bool any_color = surface_ == SurfaceId::carpet || material_.finish == Finish::glossy;
    if (piece.texture || (own_colors_ && (imported_ || (built && !any_color)))) {
        material_.finish = Finish::matte;
    }
    if (!course.holes.empty()) {
        const BakedHole& hole = course.holes.front();
        tee_ = plan(hole.tee);
        ahead_ = plan(heading_vector(heading_of(plan(hole.cup - hole.tee))));
    }
}

Vertex GroundMaterial::operator()(Vertex vertex) const {
    const SurfaceLook& look = look_of(surface_);
    if (!own_colors_) {
        vertex.color = look.color;
    }
    if (material_.finish != Finish::turf) {
        return vertex;
    }
    vertex.color.alpha = turf_color(look).alpha;
    if (!own_colors_ && (surface_ == SurfaceId::rough || surface_ == SurfaceId::out_of_bounds)) {
        // Out of bounds keeps more of its own colour, or its lush parts would pass for rough.
        const Color wild = wild_color(look, plan(vertex.position), vertex.normal);
        vertex.color = surface_ == SurfaceId::rough ? wild : blend(turf_color(look), wild, 0.4);
    }
    if (imported_) {
        // It says nothing of mowing, so it is mown from the tee to the cup. Cliffs are bare.
        const Vec2 offset = Vec2{plan(vertex.position)} - tee_;
        vertex.uv = Vec2{cross_2d(ahead_, offset), dot(ahead_, offset)};
        const double grassy = glm::smoothstep(0.5F, 0.72F, std::abs(vertex.normal.y));
        vertex.color = blend(turf_color(look_of(SurfaceId::rock)), vertex.color, grassy);
    } else if (surface_ == SurfaceId::carpet) {  // Diamonds, whatever it is laid on.
        vertex.uv =
            Vec2{vertex.position.x + vertex.position.z, vertex.position.x - vertex.position.z};
    } else if (built_) {
        vertex.uv = {};
    }
    vertex.uv *= Vec2f{look.bands_per_metre};
    return vertex;
}

}  // namespace lipout
