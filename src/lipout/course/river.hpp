#pragma once

#include <lipout/core/vec.hpp>
#include <lipout/course/footprint.hpp>
#include <lipout/course/ground_heights.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// Water that is too long to lie at one level. All along it, it goes by the lower of its banks.
struct River {
    struct Gauge {
        Vec2 place{};         ///< On the shore.
        double height = 0.0;  ///< Of the lowest shore within about a width of it.

        bool operator==(const Gauge&) const = default;
    };

    std::vector<Gauge> gauges;
    double reach = 1.0;  ///< Metres over which a gauge counts.

    /// A smooth blend of the nearest gauges.
    [[nodiscard]] double bank_height(Vec2 point) const;
    bool operator==(const River&) const = default;
};

/// Nothing unless the water is long and narrow, and its banks fall along it. The ground ends at
/// `extent`, and `scale` is that of `scale_of`.
[[nodiscard]] std::optional<River> river_in(const Footprint& water, const GroundHeights& heights,
                                            const Box2& extent, double scale);

}  // namespace lipout
