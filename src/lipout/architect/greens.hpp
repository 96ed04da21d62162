#pragma once

#include <lipout/architect/strategies.hpp>

#include <span>

namespace lipout {

/// Greens, with what guards them. The last is open in front, and suits any hole.
[[nodiscard]] std::span<const HoleIdea> green_ideas();

}  // namespace lipout
