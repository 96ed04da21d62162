#include <lipout/shapes/rod.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/spline.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

// Left is the side that `perpendicular` points to.

/// How the pieces on either side of a joint end. The default is a square end.
struct JointCut {
    double left_reach = 0.0;   ///< How far the left edges run past the joint; negative stops short.
    double right_reach = 0.0;  ///< The same for the right edges.
    Vec2 bevel{};              ///< From the joint to the middle of its bevel; zero if it has none.
};

JointCut cut_between(Vec2 incoming, Vec2 outgoing, const Rod& rod) {
    // With β half the turn, the arm to either corner is t / (2 cos β) long.
    const double half_width = rod.width / 2.0;
    const double cos_beta = length(incoming + outgoing) / 2.0;
    const double sin_beta = length(incoming - outgoing) / 2.0;
    if (cos_beta * rod.mitre_limit >= 1.0 || sin_beta < 1e-6) {
        const double reach =
            std::copysign(half_width * sin_beta / cos_beta, cross_2d(incoming, outgoing));
        return {.left_reach = -reach, .right_reach = reach};
    }
    if (cos_beta < 1e-4) {
        return {};  // The bevel of a full reversal is the square end itself.
    }
    return {.bevel = normalize(incoming - outgoing) * (half_width * cos_beta)};
}

/// Where an edge would run backwards, lets it run the whole way, into its neighbours.
void keep_edge_forwards(double segment_length, double& start_reach, double& end_reach) {
    if (segment_length + start_reach + end_reach < 1e-3 * segment_length) {
        start_reach = std::max(start_reach, 0.0);
        end_reach = std::max(end_reach, 0.0);
    }
}

ConvexPiece piece_between(Vec2 from, const JointCut& start, Vec2 to, const JointCut& end,
                          double width) {
    const Vec2 along = normalize(to - from);
    const Vec2 left = perpendicular(along) * (width / 2.0);
    ConvexPiece piece;
    piece.corners.reserve(6);
    piece.corners.push_back(from + left - start.left_reach * along);
    if (start.bevel != Vec2{}) {
        piece.corners.push_back(from + start.bevel);
    }
    piece.corners.push_back(from - left - start.right_reach * along);
    piece.corners.push_back(to - left + end.right_reach * along);
    if (end.bevel != Vec2{}) {
        piece.corners.push_back(to + end.bevel);
    }
    piece.corners.push_back(to + left + end.left_reach * along);
    piece.centroid = centroid_of(piece.corners);
    return piece;
}

/// The largest coordinate; not finite if any is not.
double magnitude_of(const std::vector<Vec2>& points) {
    double magnitude = 0.0;
    for (const Vec2 point : points) {
        if (!std::isfinite(dot(point, point))) {
            return HUGE_VAL;
        }
        magnitude = std::max({magnitude, std::abs(point.x), std::abs(point.y)});
    }
    return magnitude;
}

}  // namespace

std::vector<Vec2> joints_of(const Rod& rod) {
    const double magnitude = magnitude_of(rod.points);
    if (!std::isfinite(magnitude) || !std::isfinite(rod.width) || rod.width <= 1e-12 * magnitude) {
        return {};
    }
    // Points that differ only by rounding give a segment whose heading is noise.
    const double gap = std::max(1e-6 * rod.width, 1e-11 * magnitude);
    std::vector<Vec2> joints = without_repeats(rod.points, rod.closed, gap);
    if (joints.size() < 2) {
        joints.clear();
    }
    return joints;
}

std::vector<ConvexPiece> meander(const Rod& rod) {
    const std::vector<Vec2> joints = joints_of(rod);
    if (joints.empty()) {
        return {};
    }
    const std::size_t segments = rod.closed ? joints.size() : joints.size() - 1;
    const auto next = [&](std::size_t i) { return i + 1 == joints.size() ? 0 : i + 1; };
    const auto heading = [&](std::size_t i) { return normalize(joints[next(i)] - joints[i]); };

    std::vector<JointCut> cuts(joints.size());
    for (std::size_t i = 0; i < (rod.closed ? segments : segments - 1); ++i) {
        cuts[next(i)] = cut_between(heading(i), heading(next(i)), rod);
    }
    // Edges only grow here, so mending one never spoils another.
    for (std::size_t i = 0; i < segments; ++i) {
        const double span = distance(joints[i], joints[next(i)]);
        keep_edge_forwards(span, cuts[i].left_reach, cuts[next(i)].left_reach);
        keep_edge_forwards(span, cuts[i].right_reach, cuts[next(i)].right_reach);
    }
    std::vector<ConvexPiece> pieces;
    pieces.reserve(segments);
    for (std::size_t i = 0; i < segments; ++i) {
        pieces.push_back(
            piece_between(joints[i], cuts[i], joints[next(i)], cuts[next(i)], rod.width));
    }
    return pieces;
}

void check_rod(const Rod& rod, std::string_view where) {
    if (!std::isfinite(rod.width) || rod.width <= 0.0) {
        fail(where, "the width is {}, but must be a number above 0", rod.width);
    }
    if (!(rod.mitre_limit >= 1.0 && rod.mitre_limit <= 1000.0)) {
        fail(where, "the mitre limit is {}, but must lie between 1 and 1000", rod.mitre_limit);
    }
    if (magnitude_of(rod.points) >= 1e12 * rod.width) {
        fail(where, "a point lies over 1e12 widths from the origin, where the width rounds away");
    }
    if (joints_of(rod).empty()) {
        fail(where, "a rod needs at least two distinct points, but this has {}",
             rod.points.empty() ? "none" : "one");
    }
}

Rod smoothed(Rod rod, double fineness) {
    rod.points = spline_through(joints_of(rod), rod.closed, rod.width / fineness);
    return rod;
}

std::vector<Vec2> regular_polygon(Vec2 centre, double radius, int sides) {
    std::vector<Vec2> corners;
    corners.reserve(std::max(sides, 0));
    for (int i = 0; i < sides; ++i) {
        corners.push_back(centre + turned({0.0, -radius}, 2.0 * pi * i / sides));
    }
    return corners;
}

}  // namespace lipout
