#pragma once

#include <lipout/game/caddie/counsel.hpp>
#include <lipout/game/hud/hud.hpp>
#include <lipout/view/camera.hpp>

namespace lipout {

/// The line of the shot and the cloud of its finishes, over the scene.
void draw_counsel_on_course(Canvas& canvas, const Camera& camera, Vec2 viewport,
                            const Counsel& counsel);

struct CaddieCard {
    const Counsel* counsel = nullptr;  ///< Null until the first answer.
    bool thinking = false;
    double clock = 0.0;  ///< The world's.
    Units units = Units::imperial;
    bool left_handed = false;
};

/// The advice in words, the cloud from above and the chances, beside the hole's map.
void draw_caddie_card(Canvas& canvas, const HudLayout& layout, const CaddieCard& card);

}  // namespace lipout
