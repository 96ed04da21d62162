#pragma once

#include <lipout/view/frame.hpp>

#include <array>
#include <cstddef>

namespace lipout {

/// What a `Quality` means to the renderer.
struct RenderSettings {
    int samples = 0;        ///< To a pixel; 0 for no multisampling.
    int shadow_texels = 0;  ///< Along the side of each shadow map.
    int shadow_taps = 1;    ///< Along each side of the square that softens a shadow's edge.
    bool low_cost = false;  ///< Fewest look-ups that will do, no reflections, and a kept picture.
};

[[nodiscard]] constexpr RenderSettings render_settings(Quality quality) {
    constexpr std::array<RenderSettings, 3> settings{
        {{0, 1024, 1, true}, {4, 2048, 2, false}, {8, 3072, 3, false}}};
    return settings[static_cast<std::size_t>(quality)];
}

}  // namespace lipout
