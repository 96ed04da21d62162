#pragma once

#include <string_view>

namespace lipout {

/// Writes results to standard output at once. Throws `OutputClosed`, or `Error` on a full disk.
void print(std::string_view text);

[[nodiscard]] bool results_are_on_screen();

/// Writes "lipout: message" to standard error as one line, whatever the message holds.
void report(std::string_view message) noexcept;

/// Shows a line that the next status or report replaces, if standard error is a terminal.
void show_status(std::string_view text) noexcept;

/// A `Progress` that is shown as the status.
void show_progress(std::string_view stage, double share);

}  // namespace lipout
