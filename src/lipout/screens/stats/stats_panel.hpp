#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// The clubs, rounds and trends of the profile with this `id`.
[[nodiscard]] Request open_statistics(const Context& context, int id);

}  // namespace lipout
