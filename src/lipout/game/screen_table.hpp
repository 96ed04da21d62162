#pragma once

#include <lipout/context/navigator.hpp>

#include <span>

namespace lipout {

[[nodiscard]] std::span<const NamedScreen> named_screens();

}  // namespace lipout
