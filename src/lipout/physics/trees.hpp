#pragma once

#include <lipout/collision/arc.hpp>
#include <lipout/core/vec.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace lipout {

/// A tree as the ball meets it: an upright trunk of wood, and a crown that slows what is inside it.
struct SolidTree {
    Vec3 foot{};
    double trunk_radius = 0.2;  ///< Metres; 0 for a bush with no trunk.
    double trunk_height = 6.0;
    double crown_middle = 7.0;   ///< Metres from the foot up to the centre of the crown.
    Vec2 crown_radii{3.5, 4.5};  ///< Of an ellipsoid: across, then up.
    /// The share of its speed that a ball loses in each metre of foliage. Chosen by feel.
    double density = 0.25;

    bool operator==(const SolidTree&) const = default;
};

/// A stretch of a ball's path, and what the foliage on it does.
struct FoliageDrag {
    double duration = 0.0;   ///< Seconds; cut short so that the ball slows where the leaves are.
    double retention = 1.0;  ///< The share of its speed and spin that the ball keeps.
};

/// Trees, sorted into the cells of a grid so that those near a ball are found at once.
class Forest {
public:
    explicit Forest(std::span<const SolidTree> trees);

    /// Calls `visit(const SolidTree&)` for each tree whose own box meets `box`, in a fixed order.
    template <typename Visit>
    void for_each_near(const Box3& box, Visit visit) const {
        if (!meet(box, bounds_)) {
            return;
        }
        const glm::ivec2 low = cell_of(plan(box.low) - widest_);
        const glm::ivec2 high = cell_of(plan(box.high) + widest_);
        for (int row = low.y; row <= high.y; ++row) {
            const std::uint32_t end = starts_[row * cells_.x + high.x + 1];
            for (std::uint32_t i = starts_[row * cells_.x + low.x]; i < end; ++i) {
                if (meet(box, boxes_[i])) {
                    visit(trees_[i]);
                }
            }
        }
    }

    /// The foliage on the first `duration` seconds of `arc`.
    [[nodiscard]] FoliageDrag drag_along(const Arc& arc, double duration) const;

private:
    [[nodiscard]] glm::ivec2 cell_of(Vec2 point) const {
        return clamp((point - plan(bounds_.low)) * cells_per_metre_, Vec2{}, Vec2{cells_ - 1});
    }

    std::vector<SolidTree> trees_;  ///< By the cell of the foot, row after row.
    std::vector<Box3> boxes_;
    std::vector<std::uint32_t> starts_;  ///< The first tree of each cell, and then their count.
    Box3 bounds_;
    glm::ivec2 cells_{1};
    double cells_per_metre_ = 0.0;
    double widest_ = 0.0;  ///< How far from its foot any tree reaches.
};

}  // namespace lipout
