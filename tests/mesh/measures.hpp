#pragma once

#include <lipout/mesh/mesh.hpp>

#include <algorithm>
#include <array>

namespace lipout {

inline std::array<Vec3, 3> triangle_at(const Mesh& mesh, std::size_t triangle) {
    const auto corner = [&](std::size_t i) {
        return Vec3{mesh.vertices.at(mesh.indices[3 * triangle + i]).position};
    };
    return {corner(0), corner(1), corner(2)};
}

/// By the divergence theorem; right only for a closed mesh whose fronts face outwards.
inline double enclosed_volume(const Mesh& mesh) {
    constexpr Vec3 anywhere{0.3, -0.7, 1.1};
    double volume = 0.0;
    for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
        const auto [a, b, c] = triangle_at(mesh, i);
        volume += dot(a - anywhere, cross(b - anywhere, c - anywhere)) / 6.0;
    }
    return volume;
}

/// The least cosine between a triangle's front and a normal at one of its corners.
inline double least_normal_agreement(const Mesh& mesh) {
    double least = 1.0;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto [a, b, c] = triangle_at(mesh, i / 3);
        const double cosine =
            dot(normalize(cross(b - a, c - a)), Vec3{mesh.vertices[mesh.indices[i]].normal});
        least = std::isnan(cosine) ? -1.0 : std::min(least, cosine);
    }
    return least;
}

}  // namespace lipout
