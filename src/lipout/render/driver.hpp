#pragma once

#include <lipout/render/renderer.hpp>
#include <lipout/render/shader_source.hpp>

#include <string>

// Where OpenGL 3.3 and WebGL 2 differ. Each has a folder that defines these.

namespace lipout {

/// Throws `Error` if the current context will not do.
void load_gl(GlLoader loader);

[[nodiscard]] Dialect shader_dialect();
[[nodiscard]] std::string device_name();

/// Whether to compile the usual shaders before the first frame, lest one hold up a later frame.
[[nodiscard]] bool compiles_ahead();

/// Whether `clip_depth_from_zero` does anything.
[[nodiscard]] bool has_clip_control();

/// Makes the range of depth after projection [0, 1], or else GL's usual [-1, 1].
void clip_depth_from_zero(bool from_zero);

/// Returns when all that was asked for has been drawn.
void wait_for_device();

}  // namespace lipout
