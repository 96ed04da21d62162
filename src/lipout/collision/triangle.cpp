#include <lipout/collision/triangle.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

constexpr std::array<std::size_t, 3> next_corner{1, 2, 0};

/// Lies in the triangle's plane, points inwards from the edge, and is as long as the edge.
inline Vec3 inward_from_edge(const Triangle& triangle, std::size_t edge) {
    return cross(triangle.normal, triangle.corners[next_corner[edge]] - triangle.corners[edge]);
}

inline bool is_outside_edge(const Triangle& triangle, std::size_t edge, Vec3 point) {
    return dot(inward_from_edge(triangle, edge), point - triangle.corners[edge]) < 0.0;
}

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

bool is_over(const Triangle& triangle, Vec3 point) {
    return !is_outside_edge(triangle, 0, point) && !is_outside_edge(triangle, 1, point) &&
           !is_outside_edge(triangle, 2, point);
}

Vec3 closest_point(Vec3 a, Vec3 b, Vec3 point) {
    const Vec3 along = b - a;
    const double reach = dot(point - a, along);
    if (reach <= 0.0) {
        return a;
    }
    const double length_squared = dot(along, along);
    return reach >= length_squared ? b : a + along * (reach / length_squared);
}

Vec3 closest_point(const Triangle& triangle, Vec3 point) {
    const auto& corners = triangle.corners;
    Vec3 closest = point - triangle.normal * dot(point - corners[0], triangle.normal);
    double least = never;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        if (is_outside_edge(triangle, edge, point)) {
            const Vec3 on_edge = closest_point(corners[edge], corners[next_corner[edge]], point);
            const double distance_squared = dot(point - on_edge, point - on_edge);
            if (distance_squared < least) {
                least = distance_squared;
                closest = on_edge;
            }
        }
    }
    return closest;
}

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
        const Vec3 inward = inward_from_edge(triangle, edge);
        const double depth = dot(inward, arc.start - triangle.corners[edge]);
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
