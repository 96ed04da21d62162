#pragma once

#include <lipout/screens/round/caddie.hpp>

#include <string>

namespace lipout {

/// The line of the shot and the cloud of its finishes, over the scene.
void draw_advice_on_course(Canvas& canvas, const Camera& camera, Vec2 viewport,
                           const CaddieDisplay& display);

struct CaddieCard {
    const CaddieDisplay* display = nullptr;  ///< Null until the first answer.
    bool thinking = false;
    double clock = 0.0;  ///< The world's.
    Units units = Units::imperial;
    bool left_handed = false;
};

/// The advice in words, the cloud from above and the chances, beside the hole's map.
void draw_caddie_card(Canvas& canvas, const HudLayout& layout, const CaddieCard& card);

[[nodiscard]] std::string advice_in_a_line(const CaddieCard& card);

}  // namespace lipout
