#pragma once

#include <lipout/view/font.hpp>

namespace lipout {

/// One font, which the browser draws with whichever of the device's has each character.
[[nodiscard]] Fonts device_fonts();

}  // namespace lipout
