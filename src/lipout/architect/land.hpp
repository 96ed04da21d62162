#pragma once

#include <lipout/course/course.hpp>

#include <cstdint>

namespace lipout {

/// Two kilometres square of land with no golf on it, and a name: hills, dunes or flats as the
/// climate has them, with a shore, a lake or a stream.
[[nodiscard]] Course invented_site(Climate climate, std::uint32_t seed);

}  // namespace lipout
