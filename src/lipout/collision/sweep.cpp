#include <lipout/collision/sweep.hpp>

#include <lipout/core/error.hpp>

namespace lipout {
namespace {

/// Metres by which triangles overlap for a ray, to cover rounding.
constexpr double seam = 1e-8;

double fraction_of(const std::optional<Hit>& best) {
    return best ? best->fraction : 1.0;
}

bool comes_first(double fraction, const Triangle& triangle, const std::optional<Hit>& best) {
    if (!best) {
        return fraction <= 1.0;
    }
    return fraction < best->fraction ||
           (fraction == best->fraction && triangle.index < best->triangle);
}

// Each of the next three puts its hit in `best`, if it has one that comes first.

/// The common case, which needs no search: the sphere comes down on the flat of the triangle.
/// Returns whether that is so.
bool hit_face(const Triangle& triangle, const Sphere& sphere, const Vec3& motion,
              std::optional<Hit>& best) {
    const double height = dot(sphere.centre - triangle.corners[0], triangle.normal);
    const Vec3 away = triangle.normal * std::copysign(1.0, height);
    const double gap = std::abs(height) - sphere.radius;
    const double approach = -dot(motion, away);
    if (gap < 0.0 || approach <= 0.0) {
        return false;
    }
    const double fraction = gap / approach;
    const Vec3 centre = sphere.centre + motion * fraction;
    if (!is_over(triangle, centre)) {
        return false;
    }
    if (comes_first(fraction, triangle, best)) {
        Hit& hit = best.emplace();  // A copy from a temporary would stall on its fresh stores.
        hit.fraction = fraction;
        hit.point = centre - away * sphere.radius;
        hit.normal = away;
        hit.triangle = triangle.index;
        hit.tag = triangle.tag;
    }
    return true;
}

void hit_anywhere(const Triangle& triangle, const Sphere& sphere, const Vec3& motion,
                  std::optional<Hit>& best) {
    const Arc line{.start = sphere.centre, .velocity = motion};
    const double fraction = first_touch(triangle, line, sphere.radius, fraction_of(best));
    if (!comes_first(fraction, triangle, best)) {
        return;
    }
    const Vec3 centre = line.at(fraction);
    const Vec3 point = closest_point(triangle, centre);
    if (dot(centre - point, motion) < 0.0) {
        best = Hit{fraction, point, normalize(centre - point), triangle.index, triangle.tag};
    }
}

void hit_by_ray(const Triangle& triangle, Vec3 from, Vec3 motion, std::optional<Hit>& best) {
    const double rate = dot(motion, triangle.normal);
    if (rate == 0.0) {
        return;
    }
    const double fraction = dot(triangle.corners[0] - from, triangle.normal) / rate;
    if (fraction < 0.0 || !comes_first(fraction, triangle, best)) {
        return;
    }
    const Vec3 crossing = from + motion * fraction;
    const Vec3 point = closest_point(triangle, crossing);
    if (distance(point, crossing) <= seam) {
        const Vec3 normal = rate < 0.0 ? triangle.normal : -triangle.normal;
        best = Hit{fraction, point, normal, triangle.index, triangle.tag};
    }
}

}  // namespace

std::optional<Hit> sweep(const Bvh& bvh, const Sphere& sphere, const Vec3& motion) {
    LIPOUT_ASSERT(sphere.radius > 0.0);
    std::optional<Hit> best;
    const Capsule path{sphere.centre, sphere.centre + motion, sphere.radius};
    bvh.for_each_along(path, [&](const Triangle& near) {
        if (!hit_face(near, sphere, motion, best)) {
            hit_anywhere(near, sphere, motion, best);
        }
        return fraction_of(best);
    });
    return best;
}

std::optional<Hit> raycast(const Bvh& bvh, Vec3 from, Vec3 motion) {
    std::optional<Hit> best;
    bvh.for_each_along({from, from + motion, seam}, [&](const Triangle& near) {
        hit_by_ray(near, from, motion, best);
        return fraction_of(best);
    });
    return best;
}

}  // namespace lipout
