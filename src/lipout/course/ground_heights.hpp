#pragma once

#include <lipout/course/course.hpp>
#include <lipout/course/edge_tree.hpp>

#include <cstdint>
#include <vector>

namespace lipout {

/// 1 up to a `share` of 0 and 0 from 1 on, with no kink at either end.
[[nodiscard]] double fade_out(double share);

/// The height of a `Ground` as a smooth function of the plan, before any region shapes it.
class GroundHeights {
public:
    GroundHeights(const Ground& ground, std::uint32_t seed);

    /// Without the landforms that cannot reach `box`, in which it gives the same bits sooner.
    [[nodiscard]] GroundHeights within(const Box2& box) const;

    /// Without the contours.
    [[nodiscard]] double height(Vec2 point) const;

    /// What the contours make of ground that is `height` high.
    [[nodiscard]] double contoured(Vec2 point, double height) const;

    /// Points along the landforms, where a mesh must look so as to miss none.
    [[nodiscard]] std::vector<Vec2> landmarks() const;

    bool operator==(const GroundHeights&) const = default;

private:
    struct Swell {
        Vec2 wave_number{};  ///< Waves per metre.
        double phase = 0.0;
        double height = 0.0;

        bool operator==(const Swell&) const = default;
    };

    struct Feature {
        Landform form;
        EdgeTree spine;

        [[nodiscard]] double apply(Vec2 point, double height) const;
        bool operator==(const Feature&) const = default;
    };

    GroundHeights() = default;

    Shared<HeightField> samples_;
    std::vector<Swell> swells_;
    std::vector<Shared<Feature>> features_;
};

}  // namespace lipout
