#pragma once

#include <app/command.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The help, the man page and the completions are all written from the table of commands.

namespace lipout {

inline constexpr std::string_view tagline = "a golf game and golf-ball simulator";

/// As MAJOR.MINOR.PATCH.
[[nodiscard]] std::string_view version();

/// The headings of a command's options, in the order that they first appear.
[[nodiscard]] std::vector<std::string_view> groups_of(const Command& command);

/// "shot --speed SPEED --launch DEG --spin RPM [OPTIONS]".
[[nodiscard]] std::string synopsis_of(const Command& command);

[[nodiscard]] std::string overview_help(std::span<const Command> commands);
[[nodiscard]] std::string command_help(const Command& command);

/// The one of `names` that `word` is most likely a slip for, if any is close.
[[nodiscard]] std::optional<std::string_view> likely_meant(std::string_view word,
                                                           std::span<const std::string_view> names);

}  // namespace lipout
