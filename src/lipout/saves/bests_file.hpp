#pragma once

#include <lipout/play/bests.hpp>

#include <string>
#include <string_view>

namespace lipout {

inline constexpr int bests_file_version = 1;

/// In a profile's folder.
inline constexpr std::string_view bests_file_name = "bests.json";

[[nodiscard]] std::string bests_text(const Bests& bests);

/// Throws `Error`, naming `file`, if it is damaged or of a newer version.
[[nodiscard]] Bests parse_bests(std::string_view bytes, std::string_view file);

}  // namespace lipout
