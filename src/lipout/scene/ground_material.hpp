#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/palette.hpp>

namespace lipout {

/// How a piece of a course is drawn: its material, and the colour and mowing of each vertex.
class GroundMaterial {
public:
    /// A `built` piece is one of the course's parts rather than of its ground.
    GroundMaterial(const BakedCourse& course, const GroundPiece& piece, bool built);

    [[nodiscard]] const Material& material() const { return material_; }
    [[nodiscard]] Vertex operator()(Vertex vertex) const;

private:
    SurfaceId surface_;
    SurfaceLook look_;
    Color rock_;
    bool own_colors_;
    bool imported_;
    bool built_;
    Material material_;
    double pin_height_ = 0.0;  ///< Of the nearest hole.
    Vec2 tee_{};
    Vec2 ahead_{0.0, -1.0};
};

}  // namespace lipout
