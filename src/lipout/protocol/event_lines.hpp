#pragma once

#include <lipout/play/caddie.hpp>
#include <lipout/play/commands.hpp>
#include <lipout/play/suggestion.hpp>

#include <string>

namespace lipout {

// Events as JSON, for `lipout round` and `--log`: docs/rounds.md. No line has its newline.
// Directions and sides are from the `suggested` heading, and `origin` gives the terrain file's
// coordinates.

[[nodiscard]] std::string event_line(const RoundEvent& event, const Round& round,
                                     const BakedCourse& course, const Suggestion& suggested,
                                     Vec3 origin);

/// For the player whose turn it is, with the launch as a monitor would measure it along the aim.
[[nodiscard]] std::string advice_line(const Advice& advice, const Round& round, const Bag& bag,
                                      Vec3 origin);

// The same events outside a round, without the keys that need one.
[[nodiscard]] std::string ready_line(Vec3 ball);
[[nodiscard]] std::string stroke_line(const Stroke& stroke, double suggested);
[[nodiscard]] std::string stop_line(const Stroke& stroke, double suggested);

}  // namespace lipout
