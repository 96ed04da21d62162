#include <lipout/collision/sweep.hpp>

#include <lipout/core/error.hpp>

namespace lipout {
namespace {

bool comes_first(double fraction, const Triangle& triangle, const std::optional<Hit>& best) {
    if (!best) {
        return fraction <= 1.0;
    }
    return fraction < best->fraction ||
           (fraction == best->fraction && triangle.index < best->triangle);
}

}  // namespace

std::optional<Hit> sweep(const Bvh& bvh, Sphere sphere, Vec3 motion) {
    LIPOUT_ASSERT(sphere.radius > 0.0);
    const Arc line{.start = sphere.centre, .velocity = motion};
    std::optional<Hit> best;
    bvh.for_each_near({line.start, line.start + motion, sphere.radius}, [&](const Triangle& near) {
        const double fraction = first_touch(near, line, sphere.radius, best ? best->fraction : 1.0);
        if (!comes_first(fraction, near, best)) {
            return;
        }
        const Vec3 centre = line.at(fraction);
        const Vec3 point = closest_point(near, centre);
        if (dot(centre - point, motion) < 0.0) {
            best = Hit{fraction, point, normalize(centre - point), near.index, near.tag};
        }
    });
    return best;
}

std::optional<Hit> raycast(const Bvh& bvh, Vec3 from, Vec3 motion) {
    constexpr double seam = 1e-8;  // Metres by which triangles overlap, to cover rounding.
    std::optional<Hit> best;
    bvh.for_each_near({from, from + motion, seam}, [&](const Triangle& near) {
        const double rate = dot(motion, near.normal);
        if (rate == 0.0) {
            return;
        }
        const double fraction = dot(near.corners[0] - from, near.normal) / rate;
        if (fraction < 0.0 || !comes_first(fraction, near, best)) {
            return;
        }
        const Vec3 crossing = from + motion * fraction;
        const Vec3 point = closest_point(near, crossing);
        if (distance(point, crossing) <= seam) {
            best =
                Hit{fraction, point, rate < 0.0 ? near.normal : -near.normal, near.index, near.tag};
        }
    });
    return best;
}

}  // namespace lipout
