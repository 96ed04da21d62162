#pragma once

#include <fmt/core.h>

#include <cassert>
#include <stdexcept>
#include <string_view>

/// Marks a bug in the caller, never bad input. Release builds skip it.
#define LIPOUT_ASSERT(condition) assert(condition)

namespace lipout {

/// Bad input or a bad environment. The message is one line: where, what, what was expected.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] void throw_error(std::string_view where, fmt::string_view format,
                              fmt::format_args arguments);

/// Throws an `Error` that reads "where: message". `where` is a file, `file:line` or an option.
template <typename... Arguments>
[[noreturn]] void fail(std::string_view where, fmt::format_string<const Arguments&...> format,
                       const Arguments&... arguments) {
    throw_error(where, format, fmt::make_format_args(arguments...));
}

}  // namespace lipout
