#include <lipout/scene/ground_material.hpp>

#include <lipout/core/noise.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {

GroundMaterial::GroundMaterial(const BakedCourse& course, const GroundPiece& piece, bool built)
    : surface_(piece.surface),
      look_(look_of(surface_, course.course.climate)),
      rock_(turf_color(look_of(SurfaceId::rock, course.course.climate))),
      own_colors_(piece.own_colors || piece.texture),
      imported_(course.course.terrain && !built),
      built_(built),
      material_{.finish = look_.finish, .texture = piece.texture, .two_sided = imported_ || built} {
    const bool any_color = surface_ == SurfaceId::carpet || material_.finish == Finish::glossy;
    if (piece.texture || (own_colors_ && (imported_ || (built && !any_color)))) {
        material_.finish = Finish::matte;
    }
    if (!course.holes.empty()) {
        const BakedHole& hole = course.holes.front();
        tee_ = plan(hole.tee);
        ahead_ = plan(heading_vector(heading_of(plan(hole.cup - hole.tee))));
        const auto pin_of = [](const BakedHole& one) {
            return one.pins.empty() ? one.cup : one.pins.front();
        };
        pin_height_ = pin_of(*std::ranges::min_element(course.holes, {}, [&](const BakedHole& one) {
                          return distance(pin_of(one), piece.bounds.centre());
                      })).y;
    }
}

Vertex GroundMaterial::operator()(Vertex vertex) const {
    if (!own_colors_) {
        vertex.color = look_.color;
    }
    if (material_.finish != Finish::turf && material_.finish != Finish::wild) {
        return vertex;
    }
    vertex.color.alpha = turf_color(look_).alpha;
    const Vec2 place = plan(vertex.position);
    if (imported_) {
        // It says nothing of mowing, so it is mown from the tee to the cup. Cliffs are bare.
        vertex.uv = Vec2{cross_2d(ahead_, place - tee_), dot(ahead_, place - tee_)};
        vertex.color =
            blend(rock_, vertex.color, glm::smoothstep(0.5F, 0.72F, std::abs(vertex.normal.y)));
    } else if (surface_ == SurfaceId::carpet) {  // Diamonds, whatever it is laid on.
        vertex.uv = Vec2{place.x + place.y, place.x - place.y};
    } else if (built_) {
        vertex.uv = {};
    } else if (surface_ == SurfaceId::sand) {  // A rake wanders.
        vertex.uv.x += static_cast<float>(0.9 * value_noise(place / 3.0, 19));
    }
    vertex.uv *= Vec2f{look_.bands_per_metre};
    if (material_.finish == Finish::wild) {
        vertex.uv = Vec2{own_colors_ ? 1.0 : 0.0, surface_ == SurfaceId::out_of_bounds ? 0.3 : 0.0};
    } else if (surface_ == SurfaceId::green || surface_ == SurfaceId::fringe) {
        // A slope of 2% decides a putt, and true light would not show it. So a green is lit as if
        // three times as steep, a tier's bank is darker, and each tier is paler than the last.
        const Vec2 tilt = plan(vertex.normal);
        const double steepness = length(tilt);
        vertex.normal = normalize(Vec3{vertex.normal} +
                                  at_height(2.0 * tilt * 0.2 / std::max(steepness, 0.2), 0.0));
        vertex.color =
            brightened(vertex.color, 1.0 - 0.2 * glm::smoothstep(0.03, 0.1, steepness) +
                                         0.1 * std::tanh((vertex.position.y - pin_height_) / 0.6));
    }
    return vertex;
}

}  // namespace lipout
