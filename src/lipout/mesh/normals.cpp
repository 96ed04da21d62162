#include <lipout/mesh/normals.hpp>

#include <lipout/core/portable_math.hpp>

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

namespace lipout {
namespace {

/// What one corner of a triangle adds to the normal at its position.
struct CornerShare {
    Vec3f face_normal{};  ///< Zero for a triangle with no area.
    float angle = 0.0F;
};

/// `corner` is a place in `mesh.indices`.
CornerShare share_of(const Mesh& mesh, std::size_t corner) {
    const auto position = [&](std::size_t step) {
        const std::size_t place = corner - corner % 3 + (corner + step) % 3;
        return Vec3{mesh.vertices[mesh.indices[place]].position};
    };
    const Vec3 to_next = position(1) - position(0);
    const Vec3 to_previous = position(2) - position(0);
    const Vec3 normal = cross(to_next, to_previous);
    const double size = length(normal);
    if (size == 0.0) {
        return {};
    }
    return {Vec3f{normal / size},
            static_cast<float>(portable::atan2(size, dot(to_next, to_previous)))};
}

Vec3f direction_or(Vec3f sum, Vec3f fallback) {
    return length(sum) > 1e-12F ? normalize(sum) : fallback;
}

/// The places in `mesh.indices`, with those at one position next to each other.
std::vector<std::uint32_t> corners_by_position(const Mesh& mesh) {
    const auto key = [&](std::uint32_t corner) {
        const Vec3f position = mesh.vertices[mesh.indices[corner]].position;
        return std::tuple{position.x, position.y, position.z, corner};
    };
    std::vector<std::uint32_t> corners(mesh.indices.size());
    std::iota(corners.begin(), corners.end(), 0U);
    std::sort(corners.begin(), corners.end(),
              [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
    return corners;
}

/// Adds to `creased` the vertices for a `fan` of corners that lie at one position.
void add_fan(const Mesh& mesh, std::span<const std::uint32_t> fan,
             std::span<const CornerShare> shares, float least_cosine, Mesh& creased) {
    const auto first_added = static_cast<std::ptrdiff_t>(creased.vertices.size());
    for (const std::uint32_t corner : fan) {
        Vec3f sum{};
        for (const std::uint32_t other : fan) {
            if (dot(shares[corner].face_normal, shares[other].face_normal) >= least_cosine) {
                sum += shares[other].angle * shares[other].face_normal;
            }
        }
        Vertex vertex = mesh.vertices[mesh.indices[corner]];
        vertex.normal = direction_or(sum, vertex.normal);

        auto& vertices = creased.vertices;
        const auto twin = std::find(vertices.begin() + first_added, vertices.end(), vertex);
        creased.indices[corner] = static_cast<std::uint32_t>(twin - vertices.begin());
        if (twin == vertices.end()) {
            vertices.push_back(vertex);
        }
    }
}

}  // namespace

Mesh with_smooth_normals(Mesh mesh) {
    std::vector<Vec3f> sums(mesh.vertices.size(), Vec3f{0.0F});
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const CornerShare share = share_of(mesh, corner);
        sums[mesh.indices[corner]] += share.angle * share.face_normal;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        mesh.vertices[i].normal = direction_or(sums[i], mesh.vertices[i].normal);
    }
    return mesh;
}

Mesh with_creased_normals(const Mesh& mesh, double crease_angle) {
    // A fan costs the square of its size, so a huge one is smoothed in parts.
    constexpr std::size_t largest_fan = 256;
    constexpr float rounding = 1e-6F;
    const float least_cosine = static_cast<float>(portable::cos(crease_angle)) - rounding;

    std::vector<CornerShare> shares(mesh.indices.size());
    for (std::size_t corner = 0; corner < shares.size(); ++corner) {
        shares[corner] = share_of(mesh, corner);
    }
    const std::vector<std::uint32_t> corners = corners_by_position(mesh);
    const auto position = [&](std::size_t i) {
        return mesh.vertices[mesh.indices[corners[i]]].position;
    };
    Mesh creased{.indices = std::vector<std::uint32_t>(corners.size())};
    for (std::size_t first = 0; first < corners.size();) {
        std::size_t count = 1;
        while (first + count < corners.size() && count < largest_fan &&
               position(first + count) == position(first)) {
            ++count;
        }
        add_fan(mesh, std::span{corners}.subspan(first, count), shares, least_cosine, creased);
        first += count;
    }
    return creased;
}

}  // namespace lipout
