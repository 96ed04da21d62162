#include <lipout/physics/cup.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

// Chosen by feel: a ball that drops is deadened at once, and a flagstick gives as it is hit.
constexpr Surface cup_lining{.restitution = 0.2, .friction = 0.4, .rolling = 4.0};
constexpr Surface flagstick_material{.restitution = 0.2, .friction = 0.2};

/// Anything steeper than 60° is a wall.
constexpr double least_floor_normal = 0.5;

Vec2 slope_of(Vec3 normal) {
    return -plan(normal) /
           std::copysign(std::max(std::abs(normal.y), least_floor_normal), normal.y);
}

double height_of_plane(const Triangle& triangle, Vec3 over) {
    return triangle.corners[0].y + dot(slope_of(triangle.normal), plan(over - triangle.corners[0]));
}

Vec2 direction_or_east(Vec2 vector) {
    const double size = length(vector);
    return size > 0.0 ? vector / size : Vec2{1.0, 0.0};
}

/// The point nearest to `point` of the ellipse in which the wall round `axis` cuts the plane.
Vec3 closest_point_of_rim(const Triangle& triangle, Vec3 axis, Vec3 point) {
    const Vec2 slope = slope_of(triangle.normal);
    const Vec3 middle = at_height(plan(axis), height_of_plane(triangle, axis));
    const Vec3 offset = point - middle;
    // At the nearest point, the offset from the rim is square to it. Each round cuts the error by
    // about the square of the slope.
    Vec2 spoke{};
    for (int round = 0; round < 6; ++round) {
        spoke =
            cup_radius * direction_or_east(plan(offset) + slope * (offset.y - dot(slope, spoke)));
    }
    return middle + at_height(spoke, dot(slope, spoke));
}

}  // namespace

CupShape::CupShape(const Cup& cup, Vec3 normal, SurfaceId surface)
    : cup_(cup),
      slope_(slope_of(normal)),
      surface_(surface),
      floor_height_(cup.centre.y - cup_radius * length(slope_) - cup_depth),
      // With room for ground that bends upwards round the hole.
      rim_top_(cup.centre.y + cup_radius * (length(slope_) + 0.5)),
      bounds_{at_height(plan(cup.centre) - cup_radius, floor_height_),
              at_height(plan(cup.centre) + cup_radius,
                        cup.flagstick ? cup.centre.y + flagstick_height : rim_top_)} {}

bool CupShape::holds(Vec3 point) const {
    const Vec2 offset = from_axis(point);
    return dot(offset, offset) < cup_radius * cup_radius && point.y > floor_height_ &&
           point.y < cup_.centre.y + dot(slope_, offset);
}

bool CupShape::cuts(const Triangle& triangle) const {
    if (std::abs(triangle.normal.y) < least_floor_normal) {
        return false;
    }
    const double height = height_of_plane(triangle, cup_.centre);
    return height > floor_height_ && height < rim_top_;
}

std::optional<Vec3> CupShape::closest_point_left(const Triangle& triangle, Vec3 point) const {
    const Vec3 uncut = closest_point(triangle, point);
    if (dot(from_axis(uncut), from_axis(uncut)) >= cup_radius * cup_radius) {
        return uncut;
    }
    std::optional<Vec3> closest;
    const auto offer = [&](Vec3 candidate) {
        if (!closest || distance(candidate, point) < distance(*closest, point)) {
            closest = candidate;
        }
    };
    if (const Vec3 on_rim = closest_point_of_rim(triangle, cup_.centre, point);
        is_over(triangle, on_rim)) {
        offer(on_rim);
    }
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 a = triangle.corners[edge];
        const Vec3 b = triangle.end_of(edge);
        // The edge is inside the hole from the fraction `middle - half` to `middle + half`.
        const Vec2 along = plan(b - a);
        const double middle = -dot(from_axis(a), along) / dot(along, along);
        const Vec2 miss = from_axis(a) + along * middle;
        const double half =
            std::sqrt(std::max(cup_radius * cup_radius - dot(miss, miss), 0.0) / dot(along, along));
        if (middle - half > 0.0) {
            offer(closest_point(a, a + (b - a) * std::min(middle - half, 1.0), point));
        }
        if (middle + half < 1.0) {
            offer(closest_point(a + (b - a) * std::max(middle + half, 0.0), b, point));
        }
    }
    return closest;
}

void CupShape::add_contacts(Vec3 centre, std::vector<Contact>& contacts) const {
    const auto add = [&](Vec3 point, const Surface& material, Solid solid) {
        Contact contact = contact_with(point, centre);
        contact.material = &material;
        contact.surface = surface_;
        contact.solid = solid;
        contacts.push_back(contact);
    };
    const Vec2 offset = from_axis(centre);
    if (dot(offset, offset) < cup_radius * cup_radius && centre.y > floor_height_) {
        const Vec2 spoke = cup_radius * direction_or_east(offset);
        if (centre.y < cup_.centre.y + dot(slope_, spoke)) {
            add(at_height(plan(cup_.centre) + spoke, centre.y), cup_lining, Solid::cup);
        }
        add(at_height(plan(centre), floor_height_), cup_lining, Solid::cup);
    }
    if (cup_.flagstick) {
        const double top = cup_.centre.y + flagstick_height - flagstick_radius;
        add(at_height(plan(cup_.centre), std::clamp(centre.y, floor_height_, top)),
            flagstick_material, Solid::flagstick);
        contacts.back().gap -= flagstick_radius;
    }
}

}  // namespace lipout
