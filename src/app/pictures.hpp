#pragma once

#include <app/command.hpp>

#include <lipout/view/frame.hpp>

#include <optional>

namespace lipout {

/// Draws one frame with no window or display, in a GL context of its own. Throws `Error` if there
/// is no GL 3.3.
[[nodiscard]] Image picture_of(const Frame& frame, int width, int height,
                               Quality quality = Quality::high);

/// The pixels across and down that `--size WxH` asks for. Throws `UsageError` for another form and
/// `Error` for a size that is out of range.
[[nodiscard]] std::optional<glm::ivec2> read_size(const Arguments& arguments);

/// What `--quality` asks for.
[[nodiscard]] std::optional<Quality> read_quality(const Arguments& arguments);

}  // namespace lipout
