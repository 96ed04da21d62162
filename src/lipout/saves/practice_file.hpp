#pragma once

#include <lipout/play/practice.hpp>

#include <string>
#include <string_view>

namespace lipout {

inline constexpr int practice_file_version = 2;

/// In a profile's folder.
inline constexpr std::string_view practice_file_name = "range.json";

[[nodiscard]] std::string practice_text(Practice practice);

/// Throws `Error`, naming `file`, if it is damaged or of a newer version.
[[nodiscard]] Practice parse_practice(std::string_view bytes, std::string_view file);

}  // namespace lipout
