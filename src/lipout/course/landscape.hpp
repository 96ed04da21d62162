#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/ground_heights.hpp>
#include <lipout/course/patch.hpp>

#include <span>
#include <utility>
#include <vector>

namespace lipout {

/// The finished ground of a course as a continuous function of the plan.
class Landscape {
public:
    explicit Landscape(const Course& course);

    /// Only what can reach `box`, in which it gives the same bits sooner. If two of these are
    /// equal, so is the ground in the box.
    [[nodiscard]] Landscape within(const Box2& box) const;

    [[nodiscard]] double height(Vec2 point) const;

    /// Of unit length.
    [[nodiscard]] Vec3 normal(Vec2 point) const;

    /// The highest patch at a point; null where there is none.
    [[nodiscard]] const Patch* patch_at(Vec2 point) const;

    /// Of a patch or, for null, of the ground between the patches.
    [[nodiscard]] SurfaceId surface_of(const Patch* patch) const {
        return patch != nullptr ? patch->surface : surface_;
    }

    [[nodiscard]] double scale() const { return scale_; }  ///< See `scale_of`.
    [[nodiscard]] const GroundHeights& heights() const { return heights_; }
    [[nodiscard]] std::span<const Shared<Patch>> patches() const { return patches_; }

    bool operator==(const Landscape&) const = default;

private:
    Landscape(GroundHeights heights, SurfaceId surface, double scale)
        : heights_(std::move(heights)), surface_(surface), scale_(scale) {}

    // Distances across the ground are in units of `scale_` metres.
    [[nodiscard]] double distance_to(const Patch& patch, Vec2 point, double limit) const;
    [[nodiscard]] double distance_to_platforms(Vec2 point, double limit) const;
    [[nodiscard]] double distance_to_exposed(std::size_t patch, Vec2 point, double limit) const;
    [[nodiscard]] double with_platforms(Vec2 point, double natural) const;
    [[nodiscard]] double hollow_offset(Vec2 point) const;
    [[nodiscard]] double with_water(Vec2 point, double height, Patch::Shaping kind) const;

    GroundHeights heights_;
    SurfaceId surface_;
    double scale_;
    std::vector<Shared<Patch>> patches_;
};

}  // namespace lipout
