#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace lipout {

/// 128 bits from the system, in hexadecimal.
[[nodiscard]] std::string new_secret();

/// 80 bits from the system, as 16 letters and digits that are hard to mistake for each other.
[[nodiscard]] std::string new_join_code();

/// Its time does not tell how much of a guess was right.
[[nodiscard]] bool starts_with_secret(std::string_view path, std::string_view secret);

}  // namespace lipout
