#pragma once

#include <lipout/game/request.hpp>
#include <lipout/play/round.hpp>

#include <string_view>

namespace lipout {

// The lines of `--log`. Directions and sides are measured from `target_heading`.

[[nodiscard]] LogLine terrain_event(std::string_view name);

/// A swing may start. `ball` is in the terrain file's own coordinates.
[[nodiscard]] LogLine ready_event(Vec3 ball);

[[nodiscard]] LogLine stroke_event(const Stroke& stroke, double target_heading);

/// `origin` moves world positions to the terrain file's own.
[[nodiscard]] LogLine stop_event(const Stroke& stroke, double target_heading, Vec3 origin);

}  // namespace lipout
