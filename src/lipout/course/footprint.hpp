#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/edge_tree.hpp>

#include <span>
#include <vector>

namespace lipout {

/// The ground's vertices lie on a lattice this fine, in metres. A `float` holds them exactly as
/// far as 16 km from the origin.
inline constexpr double lattice_step = 1.0 / 1024.0;

/// The polyline that `bake` follows for the points of a ring or a path.
[[nodiscard]] std::vector<Vec2> traced(std::span<const Vec2> points, bool closed, bool smooth);

/// The part of the plan that an area or a rod covers, with its corners on the lattice.
class Footprint {
public:
    /// The area with a border `margin` metres wide, which must be small beside it.
    explicit Footprint(const Area& area, double margin = 0.0);
    explicit Footprint(const Rod& rod);

    [[nodiscard]] const EdgeTree& outline() const { return outline_; }
    [[nodiscard]] const EdgeTree& holes() const { return holes_; }

    /// Of every edge: a hole may stick out of its outline.
    [[nodiscard]] Box2 bounds() const {
        return {glm::min(outline_.bounds().low, holes_.bounds().low),
                glm::max(outline_.bounds().high, holes_.bounds().high)};
    }

    [[nodiscard]] bool contains(Vec2 point) const;

    /// To the nearest edge, negative inside, and no further from 0 than `limit`.
    [[nodiscard]] double signed_distance(Vec2 point, double limit) const;

    /// False only if neither its inside nor any edge meets `box`.
    [[nodiscard]] bool may_reach(const Box2& box) const;

    /// Whether a corner of either lies in the other or within `gap` of it.
    [[nodiscard]] bool touches(const Footprint& other, double gap) const;

    bool operator==(const Footprint&) const = default;

private:
    EdgeTree outline_;
    EdgeTree holes_;
};

}  // namespace lipout
