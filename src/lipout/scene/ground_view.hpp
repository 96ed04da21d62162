#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/detail_tree.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/nearest_first.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace lipout {

/// The ground in the colours of its surfaces and the parts built on it, as finely as each part
/// needs to be drawn.
class GroundView {
public:
    /// Pieces that are the same as in `previous`, which may be null, are taken over. It must have
    /// the same climate and sun.
    GroundView(const BakedCourse& course, const GroundView* previous);

    void add_to(NearestFirst& scenery, const Viewpoint& viewpoint) const;

    /// The height of the still water that fills most of the picture, if any is in it.
    [[nodiscard]] std::optional<double> water_level(const Viewpoint& viewpoint) const;

    /// The coarsest mesh of each piece. Their borders are exact.
    [[nodiscard]] std::vector<MeshPointer> outlines() const;

private:
    struct Piece {
        MeshPointer source;
        Material material;
        Chunk root;
        std::vector<MeshPointer> casters;
        MeshPointer rim;  ///< May be null.
    };

    /// A `built` piece is one of the course's parts rather than of its ground.
    [[nodiscard]] static Piece make_piece(const BakedCourse& course, const GroundPiece& piece,
                                          bool built);

    std::vector<std::shared_ptr<const Piece>> pieces_;
};

}  // namespace lipout
