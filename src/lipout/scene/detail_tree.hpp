#pragma once

#include <lipout/scene/modelling.hpp>

#include <functional>
#include <vector>

namespace lipout {

/// A mesh of any size as a tree of chunks. The leaves hold its own triangles, and each chunk above
/// them stands for its children with about a quarter of theirs. Every chunk keeps its border as it
/// is, so chunks of any levels meet with no cracks.
struct Chunk {
    MeshPointer mesh;
    Box3 bounds;         ///< Of all the triangles that it stands for.
    double error = 0.0;  ///< About how many metres it strays from them.
    double facet = 0.0;  ///< Mean side of its triangles, metres; 0 for a leaf.
    std::vector<Chunk> children;
};

/// `paint` gives each vertex of the chunks its colour and uv. With `keep_seams`, vertices that
/// share a position are never merged, which a texture needs.
[[nodiscard]] Chunk detail_tree(const Mesh& mesh, const std::function<Vertex(Vertex)>& paint,
                                bool keep_seams);

/// Calls `visit` on the root, and on the children of each chunk for which it returns true.
template <typename Visit>
void descend(const Chunk& chunk, const Visit& visit) {
    if (visit(chunk)) {
        for (const Chunk& child : chunk.children) {
            descend(child, visit);
        }
    }
}

}  // namespace lipout
