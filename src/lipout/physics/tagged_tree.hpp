#pragma once

#include <lipout/collision/bvh.hpp>
#include <lipout/core/surface_id.hpp>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace lipout {

/// A tree whose triangles carry their `SurfaceId` as their tag.
[[nodiscard]] inline std::shared_ptr<const Bvh> tagged_tree(std::span<const Vec3f> vertices,
                                                            std::span<const std::uint32_t> indices,
                                                            std::span<const SurfaceId> surfaces,
                                                            int threads) {
    static_assert(surface_count <= 1U << Bvh::tag_bits);
    std::vector<std::uint8_t> tags(surfaces.size());
    std::ranges::transform(surfaces, tags.begin(),
                           [](SurfaceId id) { return static_cast<std::uint8_t>(id); });
    return std::make_shared<const Bvh>(vertices, indices, tags, threads);
}

[[nodiscard]] inline SurfaceId surface_of(const Triangle& triangle) {
    return static_cast<SurfaceId>(triangle.tag);
}

}  // namespace lipout
