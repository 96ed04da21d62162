#pragma once

#include <lipout/core/vec.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace lipout {

using Corners = std::array<Vec3, 3>;

/// Triangles in a plain grid over the plan, with textbook tests. It shares no code with `Bvh` or
/// the sweep, so that it can judge them.
class Sheet {
public:
    explicit Sheet(const std::vector<Corners>& triangles);

    /// Where the segment passes through a triangle, if it does.
    [[nodiscard]] std::optional<Vec3> crossing(Vec3 from, Vec3 to) const;

    /// The nearest point of any triangle that is nearer to `centre` than `reach`.
    [[nodiscard]] std::optional<Vec3> nearest(Vec3 centre, double reach) const;

private:
    struct Face {
        Box3 box;
        Vec3 normal;
        Corners corners;
    };
    struct Cell {
        double top = -HUGE_VAL;
        std::vector<std::uint32_t> faces;
    };

    [[nodiscard]] glm::ivec2 cell_of(Vec3 point) const;

    /// A face that spans several cells may be visited more than once.
    template <typename Visit>
    void for_each_in(const Box3& box, Visit visit) const;

    std::vector<Face> faces_;
    std::vector<Cell> cells_;
    Box3 bounds_;
    glm::ivec2 size_{1};
    double cells_per_metre_ = 1.0;
};

}  // namespace lipout
