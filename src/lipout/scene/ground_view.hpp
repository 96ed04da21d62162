#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <vector>

namespace lipout {

/// The ground in the colours of its surfaces.
class GroundView {
public:
    /// Pieces that are the same as in `previous`, which may be null, are taken over.
    GroundView(const BakedCourse& course, const GroundView* previous);

    void add_to(NearestFirst& scenery, const Viewpoint& viewpoint) const;

private:
    struct DrawnPiece {
        MeshPointer source;
        Box3 bounds;
        Instance instance;
    };

    std::vector<DrawnPiece> pieces_;
};

}  // namespace lipout
