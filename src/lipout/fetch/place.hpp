#pragma once

#include <lipout/core/vec.hpp>

#include <cstddef>
#include <string_view>

namespace lipout {

inline constexpr std::size_t longest_place = 4000;  ///< Bytes.

/// The longitude and latitude in what someone typed or pasted: coordinates, a `geo:` URI, or a link
/// of OpenStreetMap, Google or Apple, whose pin counts before its camera. No link is opened.
/// Throws an `Error` about `where` that says what to give instead.
[[nodiscard]] Vec2 parse_place(std::string_view text, std::string_view where);

}  // namespace lipout
