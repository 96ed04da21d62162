#pragma once

#include <lipout/course/course.hpp>

#include <functional>

namespace lipout {

/// A square round the origin, whose heights are sampled every 10 m.
inline HeightField field_of(double side, const std::function<double(Vec2)>& height) {
    const int samples = static_cast<int>(side / 10.0) + 1;
    HeightField field{{samples, samples}, Vec2{-side / 2.0}, Vec2{10.0}};
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            field.heights(column, row) =
                static_cast<float>(height(sample_position(field, column, row)));
        }
    }
    return field;
}

inline Course site_of(double side, const std::function<double(Vec2)>& height) {
    const HeightField field = field_of(side, height);
    return {.name = "Plot", .ground = {.extent = extent_of(field), .samples = field}};
}

inline Course level_site(double side) {
    return site_of(side, [](Vec2) { return 0.0; });
}

}  // namespace lipout
