#pragma once

#include <app/command.hpp>

#include <span>
#include <string>
#include <vector>

namespace lipout {

/// Runs the command that the first of `words` names, or `play` if it names none, and returns its
/// exit status. Answers `--help` and `--version` itself. Throws `UsageError`.
int run_command_line(std::span<const Command> commands, std::vector<std::string> words);

}  // namespace lipout
