#pragma once

#include <lipout/course/bake.hpp>

#include <cstdint>
#include <span>

namespace lipout {

struct GroundBrush {
    enum class Kind : std::uint8_t {
        raise,
        lower,
        smooth,   ///< Takes out bumps, and keeps the lie of the land.
        flatten,  ///< To the height at which the stroke starts.
    };

    Kind kind = Kind::raise;
    double radius = 20.0;
    double height = 2.0;  ///< That one stroke raises or lowers by.
};

/// The course, which has no imported terrain, after a stroke through one point or more. A green is
/// smoothed when it is baked, so a stroke that starts on one works on its contours, as they are in
/// `baked`.
[[nodiscard]] Course sculpted(Course course, const GroundBrush& brush, std::span<const Vec2> stroke,
                              const BakedCourse& baked);

}  // namespace lipout
