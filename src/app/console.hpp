#pragma once

#include <exception>
#include <string_view>

namespace lipout {

/// Whoever read standard output has gone, as `head` does. The program ends quietly.
class OutputClosed : public std::exception {};

/// Writes results to standard output at once. Throws `OutputClosed`, or `Error` on a full disk.
void print(std::string_view text);

/// Writes "lipout: message" to standard error as one line, whatever the message holds.
void report(std::string_view message) noexcept;

}  // namespace lipout
