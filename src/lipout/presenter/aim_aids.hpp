#pragma once

#include <lipout/presenter/preview.hpp>
#include <lipout/presenter/shot_setup.hpp>
#include <lipout/presenter/slope_grid.hpp>

#include <optional>

namespace lipout {

/// What is drawn over the course to help with the aim, as far as the difficulty allows.
class AimAids {
public:
    void step_up(const World& world, const Lie& lie, Vec3 cup, const Assists& assists);

    /// Works the preview out again if the swing or the air has changed.
    void update(const World& world, const Air& air, const Bag& bag, const ShotSetup& setup);

    void draw(Canvas& canvas, const Camera& camera, Vec2 viewport, double clock) const;

    /// Where the aimed swing comes down.
    [[nodiscard]] Vec3 landing() const { return preview_.end; }

private:
    Assists assists_;
    SlopeGrid grid_;
    Preview preview_;
    std::optional<Swing> swing_;
    Air air_;
};

}  // namespace lipout
