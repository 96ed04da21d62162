#pragma once

#include <lipout/render/uploads.hpp>
#include <lipout/view/frame.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace lipout {

/// One drawing of the scene, or of a part of it, over the picture so far.
struct AccumulationPass {
    Box2 area;                ///< In whole pixels, y down.
    Vec2 shift{};             ///< Of the scene, by less than a pixel.
    double opacity = 1.0;     ///< At 1 it hides the picture so far.
    double resolution = 1.0;  ///< Below 1, the whole picture is drawn smaller and stretched.
};

/// Says what to draw so that a kept picture shows each new frame. A golfer's camera mostly rests:
/// then only what has changed is drawn again, and a few shifted passes smooth every edge.
/// While it moves fast, a coarser draft keeps the frames coming.
class Repainter {
public:
    /// To be laid in this order. With no earlier frame, the first covers the whole `viewport`.
    [[nodiscard]] std::vector<AccumulationPass> passes_for(const Frame& frame, Vec2 viewport,
                                                           Uploads& uploads);

    /// Whether the last frame would need no more passes.
    [[nodiscard]] bool finished() const;

private:
    /// An instance as it was drawn.
    struct Stamp {
        std::size_t fingerprint = 0;
        Box3 box;
        bool casts = false;
        bool takes_shadows = false;
    };
    struct Patch {
        Box2 area;
        std::size_t passes = 0;
    };

    [[nodiscard]] static std::vector<Stamp> stamps_of(const Frame& frame, Uploads& uploads);

    /// Points whose hull holds a stamp and the shadow that it casts.
    [[nodiscard]] std::vector<Vec3> reach_of(const Stamp& stamp, Vec3 sun) const;

    void repaint(Box2 area);

    std::optional<Camera> camera_;
    std::size_t light_ = 0;      // Fingerprint of what colours the whole picture.
    std::vector<Stamp> stamps_;  // By fingerprint.
    Patch whole_;
    std::vector<Patch> patches_;  // Unfinished, and apart from each other.
};

}  // namespace lipout
