#include <lipout/core/error.hpp>

#include <string>

namespace lipout {

void throw_error(std::string_view where, fmt::string_view format, fmt::format_args arguments) {
    const std::string message = fmt::vformat(format, arguments);
    throw Error(where.empty() ? message : fmt::format("{}: {}", where, message));
}

}  // namespace lipout
