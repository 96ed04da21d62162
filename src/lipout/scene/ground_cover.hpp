#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/viewpoint.hpp>

#include <map>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

namespace lipout {

/// Long grass, heather or stones on waste ground, and reeds by water. No ball feels them. They are
/// made square by square as the eye comes near, and any thread may ask.
class GroundCover {
public:
    /// Reads the frame's `land`. Nothing stands where it would hide one of the `balls`.
    void add_to(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
                std::span<const SceneBall> balls) const;

private:
    struct Square {
        MeshPointer mesh;
        std::vector<Vec2> balls;  ///< That it was made clear of.
    };

    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, int>, Square> squares_;
};

}  // namespace lipout
