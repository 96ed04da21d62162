#pragma once

#include <lipout/view/canvas.hpp>

namespace lipout {

/// The `backdrop` with the canvas drawn over it as the GPU would draw it, but with no GL.
[[nodiscard]] Image paint(const Canvas& canvas, Image backdrop);

}  // namespace lipout
