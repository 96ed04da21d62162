#include <lipout/scene/detail_tree.hpp>

#include <lipout/core/parallel.hpp>

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t most_leaf_triangles = 3000;

struct TriangleSpot {
    Vec3f centre{};
    std::uint32_t first_index = 0;
};

/// Reorders the triangles so that each half lies on one side of their longest axis.
std::array<std::span<TriangleSpot>, 2> halves_of(std::span<TriangleSpot> spots) {
    Box3 box;
    for (const TriangleSpot& spot : spots) {
        box.add(spot.centre);
    }
    const Vec3 size = box.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.z >= size.y ? 2 : 1;
    const std::size_t half = spots.size() / 2;
    std::nth_element(
        spots.begin(), spots.begin() + static_cast<std::ptrdiff_t>(half), spots.end(),
        [axis](const auto& a, const auto& b) {  // Ties go in order, for a short border.
            return std::pair{a.centre[axis], a.first_index} <
                   std::pair{b.centre[axis], b.first_index};
        });
    return {spots.first(half), spots.subspan(half)};
}

/// The mesh without the vertices that no triangle uses, and in the order that the GPU likes.
Mesh compacted(Mesh mesh) {
    std::uint32_t* indices = mesh.indices.data();
    meshopt_optimizeVertexCacheFifo(indices, indices, mesh.indices.size(), mesh.vertices.size(),
                                    16);
    std::vector<Vertex> used(mesh.vertices.size());
    used.resize(meshopt_optimizeVertexFetch(used.data(), indices, mesh.indices.size(),
                                            mesh.vertices.data(), mesh.vertices.size(),
                                            sizeof(Vertex)));
    mesh.vertices.assign(used.begin(), used.end());
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
    return mesh;
}

/// Makes triangles share the vertices whose first `compared_bytes` are equal.
void weld(Mesh& mesh, std::size_t compared_bytes) {
    meshopt_generateShadowIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(),
                                      mesh.vertices.data(), mesh.vertices.size(), compared_bytes,
                                      sizeof(Vertex));
    mesh = compacted(std::move(mesh));
}

/// Takes out triangles, down to a quarter if the border and seams allow. Returns the error made.
double thin_out(Mesh& mesh, std::size_t wanted_indices) {
    const float* positions = &mesh.vertices.front().position.x;
    float error = 0.0F;
    mesh.indices.resize(meshopt_simplify(mesh.indices.data(), mesh.indices.data(),
                                         mesh.indices.size(), positions, mesh.vertices.size(),
                                         sizeof(Vertex), wanted_indices, 0.05F,
                                         meshopt_SimplifyLockBorder, &error));
    return error * meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(Vertex));
}

double mean_side(const Mesh& mesh) {
    double area = 0.0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return mesh.vertices[mesh.indices[i + k]].position;
        };
        area += length(cross(corner(1) - corner(0), corner(2) - corner(0)));
    }
    return std::sqrt(area / std::max(static_cast<double>(mesh.triangle_count()), 1.0));
}

class ChunkMaker {
public:
    ChunkMaker(const Mesh& source, const std::function<Vertex(Vertex)>& paint, bool keep_seams)
        : source_(source), paint_(paint), keep_seams_(keep_seams) {}

    [[nodiscard]] Chunk chunk(std::span<TriangleSpot> spots, int threads) const {
        if (spots.size() <= most_leaf_triangles) {
            return leaf(spots);
        }
        const auto [first, second] = halves_of(spots);
        std::vector parts{first, second};
        if (second.size() > most_leaf_triangles) {
            const auto [a, b] = halves_of(first);
            const auto [c, d] = halves_of(second);
            parts = {a, b, c, d};
        }
        Chunk chunk{.children = std::vector<Chunk>(parts.size())};
        parallel_for(parts.size(), threads, [&](std::size_t i) {
            chunk.children[i] = this->chunk(parts[i], std::max(threads / 4, 1));
        });
        summarise(chunk);
        return chunk;
    }

private:
    [[nodiscard]] Chunk leaf(std::span<const TriangleSpot> spots) const {
        // An open-addressed table from the source's vertices to the leaf's.
        constexpr std::uint32_t vacant = ~0U;
        std::vector<std::array<std::uint32_t, 2>> table(std::bit_ceil(4 * spots.size()),
                                                        {vacant, 0});
        const std::size_t mask = table.size() - 1;
        Mesh mesh;
        for (const TriangleSpot& spot : spots) {
            for (const std::uint32_t index :
                 std::span{source_.indices}.subspan(spot.first_index, 3)) {
                std::size_t slot =
                    static_cast<std::size_t>(index * 0x9E3779B97F4A7C15U >> 32) & mask;
                while (table[slot][0] != vacant && table[slot][0] != index) {
                    slot = (slot + 1) & mask;
                }
                if (table[slot][0] == vacant) {
                    table[slot] = {index, static_cast<std::uint32_t>(mesh.vertices.size())};
                    mesh.vertices.push_back(paint_(source_.vertices[index]));
                }
                mesh.indices.push_back(table[slot][1]);
            }
        }
        const Box3 bounds = bounds_of(mesh);
        return {.mesh = share(compacted(std::move(mesh))), .bounds = bounds};
    }

    void summarise(Chunk& chunk) const {
        Mesh mesh;
        for (const Chunk& child : chunk.children) {
            mesh = add(std::move(mesh), *child.mesh);
            chunk.bounds.add(child.bounds.low);
            chunk.bounds.add(child.bounds.high);
            chunk.error = std::max(chunk.error, child.error);
        }
        if (!mesh.indices.empty()) {
            const std::size_t wanted = mesh.indices.size() / 4;
            weld(mesh, sizeof(Vertex));
            chunk.error += thin_out(mesh, wanted);
            if (!keep_seams_ && mesh.indices.size() > 2 * wanted) {  // Creases hold it up.
                weld(mesh, sizeof(Vertex::position));
                chunk.error += thin_out(mesh, wanted);
            }
        }
        chunk.facet = mean_side(mesh);
        chunk.mesh = share(compacted(std::move(mesh)));
    }

    const Mesh& source_;
    const std::function<Vertex(Vertex)>& paint_;
    bool keep_seams_;
};

}  // namespace

Chunk detail_tree(const Mesh& mesh, const std::function<Vertex(Vertex)>& paint, bool keep_seams) {
    std::vector<TriangleSpot> spots;
    spots.reserve(mesh.triangle_count());
    for (std::uint32_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return mesh.vertices[mesh.indices[i + k]].position;
        };
        // The middle of its box, which the two halves of a grid cell share, so cuts run straight.
        const Vec3f low = min(min(corner(0), corner(1)), corner(2));
        const Vec3f high = max(max(corner(0), corner(1)), corner(2));
        spots.push_back({(low + high) / 2.0F, i});
    }
    return ChunkMaker{mesh, paint, keep_seams}.chunk(spots, available_threads());
}

}  // namespace lipout
