#pragma once

#include <optional>
#include <string_view>

namespace lipout {

/// Days since 1970, of a date such as 2026-05-31. None if it is no such date.
[[nodiscard]] std::optional<int> day_number(std::string_view date);

}  // namespace lipout
