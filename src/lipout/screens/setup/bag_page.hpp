#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// The clubs of the profile with this `id`, and how far each carries.
[[nodiscard]] Request open_bag(const Context& context, int id);

}  // namespace lipout
