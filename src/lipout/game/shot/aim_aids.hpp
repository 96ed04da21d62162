#pragma once

#include <lipout/game/shot/address.hpp>
#include <lipout/game/shot/preview.hpp>
#include <lipout/game/shot/slope_grid.hpp>
#include <lipout/play/difficulty.hpp>

#include <optional>

namespace lipout {

/// What is drawn over the course to help with the aim, as far as the difficulty allows.
class AimAids {
public:
    void step_up(const World& world, const Lie& lie, Vec3 cup, const Assists& assists);

    /// Works the preview out again if the swing or the air has changed.
    void update(const World& world, const Air& air, const Bag& bag, const Address& address);

    void draw(Canvas& canvas, const Camera& camera, Vec2 viewport, double clock) const;

    /// Where the planned swing comes down.
    [[nodiscard]] Vec3 landing() const { return preview_.end; }

private:
    Assists assists_;
    SlopeGrid grid_;
    Preview preview_;
    std::optional<Swing> swing_;
    Air air_;
};

}  // namespace lipout
