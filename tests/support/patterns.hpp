#pragma once

#include <gmock/gmock.h>

#include <string>

// GoogleTest's own regular expressions have no classes or choices on Windows. These are POSIX's
// extended ones everywhere.

namespace lipout {

[[nodiscard]] bool has_pattern(const std::string& text, const std::string& pattern);

MATCHER_P(has_pattern, pattern, "") {
    return has_pattern(arg, pattern);
}

MATCHER_P(is_pattern, pattern, "") {
    return has_pattern(arg, "^(" + std::string(pattern) + ")$");
}

}  // namespace lipout
