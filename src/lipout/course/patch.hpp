#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/footprint.hpp>
#include <lipout/course/ground_heights.hpp>
#include <lipout/course/river.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// The width of the fringe that every green gets, metres.
inline constexpr double fringe_width = 1.2;

/// What the banks, lips and depths of golf are multiplied by.
[[nodiscard]] constexpr double scale_of(CourseKind kind) {
    return kind == CourseKind::minigolf ? 0.125 : 1.0;
}

struct SlopingPlane {
    Vec2 origin{};
    double height = 0.0;  ///< At the origin.
    Vec2 slope{};         ///< Rise per metre along x and z.

    [[nodiscard]] double at(Vec2 point) const { return height + dot(slope, point - origin); }
    bool operator==(const SlopingPlane&) const = default;
};

/// A region or a path, with everything worked out that depends on the whole of it.
struct Patch {
    enum class Shaping { none, platform, hollow, pond, stream };

    SurfaceId surface = SurfaceId::fairway;
    Footprint footprint;
    std::optional<Color> color;
    Vec2 mowing{0.0, -1.0};  ///< The unit direction of its stripes.

    Shaping shaping = Shaping::none;
    double lift = 0.0;
    /// The height of a platform or a pond is this plane plus `height_share` of the ground's.
    SlopingPlane plane;
    double height_share = 0.0;
    EdgeTree centreline;         ///< Of a stream.
    std::optional<River> river;  ///< In place of the plane of a pond that is one.

    bool operator==(const Patch&) const = default;
};

/// The course's regions, fringes and paths, from the lowest to the highest.
[[nodiscard]] std::vector<Patch> patches_of(const Course& course, const GroundHeights& heights);

/// The legs of every hole's line of play, to its first pin.
[[nodiscard]] std::vector<PlanEdge> legs_of_play(const Course& course);

}  // namespace lipout
