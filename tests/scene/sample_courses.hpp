#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/course/terrain.hpp>

#include <memory>

namespace lipout {

/// One level hole that runs 100 m north from the origin, with sand to the right of its middle.
inline Course level_course() {
    Course course{
        .ground = {.extent = {{-60.0, -140.0}, {60.0, 30.0}}, .surface = SurfaceId::fairway}};
    course.regions = {
        {SurfaceId::sand, {.outer = {{10.0, -60.0}, {25.0, -60.0}, {25.0, -40.0}, {10.0, -40.0}}}}};
    course.holes = {{.tee = Spot{{0.0, 0.0}}, .pins = {{{0.0, -100.0}}}}};
    return course;
}

/// One hole across an imported mesh.
inline Course course_on(Mesh mesh) {
    const Box3 box = bounds_of(mesh);
    const Vec2 quarter{0.0, box.size().z / 4.0};
    Course course{.terrain = Terrain{.parts = {{.mesh = std::move(mesh)}}}};
    course.holes = {
        {.tee = Spot{plan(box.centre()) + quarter}, .pins = {{plan(box.centre()) - quarter}}}};
    return course;
}

/// Hills a tenth as high as the square is wide, with `cells` along each side.
inline Mesh hilly_mesh(double side, int cells) {
    HeightField field{.heights = {cells + 1, cells + 1}, .cell_size = Vec2{side / cells}};
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            field.heights(column, row) = static_cast<float>(
                0.05 * side * std::sin(9.0 * column / cells) * std::cos(13.0 * row / cells));
        }
    }
    return terrain_mesh(field);
}

inline std::shared_ptr<const BakedCourse> shared_bake(const Course& course) {
    return std::make_shared<const BakedCourse>(bake(course));
}

}  // namespace lipout
