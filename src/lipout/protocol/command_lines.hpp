#pragma once

#include <lipout/play/commands.hpp>

#include <span>
#include <string>
#include <string_view>

namespace lipout {

inline constexpr std::size_t longest_command = 65'536;  ///< Bytes.

/// One line of JSON, as docs/rounds.md gives it; `origin` is as for `event_line`. Throws `Error`,
/// naming `where`. Whether the command is legal is for `apply` to say.
[[nodiscard]] RoundCommand parse_command(std::string_view line, std::string_view where, Vec3 origin,
                                         std::span<const Player> players);

/// Its `do`, for a seat that has commands of its own beside the round's. Throws as `parse_command`
/// does.
[[nodiscard]] std::string verb_of(std::string_view line, std::string_view where);

}  // namespace lipout
