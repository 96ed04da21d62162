#pragma once

#include <app/command.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// The file that the option `name` says to write. Read it before the work: it throws `Error` if
/// the file has no folder to go in, or is one that the command reads.
[[nodiscard]] std::optional<std::string> read_output_file(const Arguments& arguments,
                                                          std::string_view name);

/// The same, and throws `UsageError` if its extension promises something other than a PNG.
[[nodiscard]] std::optional<std::string> read_png_file(const Arguments& arguments,
                                                       std::string_view name);

}  // namespace lipout
