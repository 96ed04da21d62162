#pragma once

#include <lipout/career/challenge.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace lipout {

/// Throws `Error`, naming `file`, for a wrong value. `challenge_round` checks a hole and a place.
[[nodiscard]] std::vector<Challenge> parse_challenges(std::string_view bytes,
                                                      std::string_view file);

/// Those of assets/challenges.json, which is compiled into the program.
[[nodiscard]] std::span<const Challenge> builtin_challenges();

}  // namespace lipout
