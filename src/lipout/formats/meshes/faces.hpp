#pragma once

#include <lipout/core/vec.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace lipout {

inline constexpr std::size_t most_corners_a_face = 10'000;

/// Cuts the faces of a mesh into triangles. It keeps its memory from one face to the next.
class FaceCutter {
public:
    /// Places in `face`, three for each of `face.size() - 2` triangles that are wound as the face
    /// is and, unless it crosses itself, cover it exactly. `face` holds three or more indices of
    /// `positions`; it may be concave or bent. The result is valid until the next call.
    std::span<const std::uint32_t> cut(std::span<const std::uint32_t> face,
                                       std::span<const Vec3> positions);

private:
    struct Corner {
        Vec2 point{};
        std::uint32_t before = 0;
        std::uint32_t after = 0;
    };

    void flatten(std::span<const std::uint32_t> face, std::span<const Vec3> positions);
    [[nodiscard]] double turn_at(std::uint32_t corner) const;
    [[nodiscard]] bool is_ear(std::uint32_t corner) const;

    std::vector<Corner> ring_;
    std::vector<std::uint32_t> dents_;  ///< The corners that do not turn outwards.
    std::vector<std::uint32_t> triangles_;
};

}  // namespace lipout
