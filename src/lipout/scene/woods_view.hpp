#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/nearest_first.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace lipout {

/// Trees, gathered into square groves. A near grove is drawn tree by tree and a far one as one
/// mesh.
class WoodsView {
public:
    /// Groves whose trees are the same as in `previous`, which may be null, are taken over.
    WoodsView(std::span<const PlacedTree> trees, const WoodsView* previous);

    /// Leaves out the crowns that would fill the picture or hide a ball from close by, and a bush
    /// that the golfer stands in.
    void add_to(NearestFirst& scenery, const Viewpoint& viewpoint, const SceneState& state) const;

private:
    struct Grove {
        std::vector<PlacedTree> trees;
        Box3 bounds;
        double height = 0.0;  ///< Of its taller trees.
        MeshPointer trunks;
        MeshPointer lumps;     ///< Every crown at `CrownDetail::lumps`.
        MeshPointer outlines;  ///< Every crown at `CrownDetail::outline`.
    };

    [[nodiscard]] static Grove make_grove(std::vector<PlacedTree> trees);

    Material foliage_;  ///< Its picture is painted as a course loads, and not in the first frame.
    std::map<std::pair<int, int>, std::shared_ptr<const Grove>> groves_;
};

}  // namespace lipout
