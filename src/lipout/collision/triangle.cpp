#include <lipout/collision/triangle.hpp>

#include <cmath>

namespace lipout {
namespace {

// Conservative advancement (Mirtich 1996). A convex solid lies wholly behind the plane through its
// nearest point, so the sphere is safe until it reaches that plane. A face is found in one round;
// edges and corners converge as Newton's method does.
template <typename ClosestPoint>
double advance_to_touch(ClosestPoint closest, const Arc& arc, double radius, double time,
                        double limit) {
    constexpr double tolerance = 1e-9;
    constexpr int most_rounds = 64;
    for (int round = 0; time <= limit; ++round) {
        const Vec3 centre = arc.at(time);
        const Vec3 offset = centre - closest(centre);
        const double distance_squared = dot(offset, offset);
        if (distance_squared <= (radius + tolerance) * (radius + tolerance) ||
            round == most_rounds) {
            return time;
        }
        const double distance = std::sqrt(distance_squared);
        time += time_to_close((distance - radius) * distance, dot(arc.velocity_at(time), offset),
                              dot(arc.acceleration, offset));
    }
    return never;
}

}  // namespace

double first_touch(const Triangle& triangle, const Arc& arc, double radius, double limit) {
    double time = 0.0;
    const double height = dot(arc.start - triangle.corners[0], triangle.normal);
    if (std::abs(height) > radius) {
        const Vec3 away = height > 0.0 ? triangle.normal : -triangle.normal;
        time = time_to_close(std::abs(height) - radius, dot(arc.velocity, away),
                             dot(arc.acceleration, away));
    }
    return advance_to_touch([&](Vec3 centre) { return closest_point(triangle, centre); }, arc,
                            radius, time, limit);
}

double first_touch(Vec3 a, Vec3 b, const Arc& arc, double radius, double limit) {
    return advance_to_touch([&](Vec3 centre) { return closest_point(a, b, centre); }, arc, radius,
                            0.0, limit);
}

double time_to_leave(const Triangle& triangle, const Arc& arc, double margin, double limit) {
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec3 inward = triangle.inward(edge);
        const double depth = triangle.depth(edge, arc.start);
        const double rate = dot(inward, arc.velocity);
        const double bend = dot(inward, arc.acceleration);
        const bool stays_inside = depth + (rate + std::min(bend, 0.0) * limit) * limit > 0.0;
        if (margin < 0.0 || depth < 0.0 || !stays_inside) {
            const double room = std::max(depth + margin * length(inward), 0.0);
            limit = std::min(limit, time_to_close(room, rate, bend));
        }
    }
    return limit;
}

}  // namespace lipout
