#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lipout {

/// Without the white space, no-break spaces included, at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// With A to Z made small, whatever the locale.
[[nodiscard]] std::string lowercase(std::string_view text);

[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Whether `word` is, in any case, one of `words`, which have spaces between them.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

/// Whether `name` ends, in any case, in one of `extensions`, such as ".tif .tiff".
[[nodiscard]] bool has_extension(std::string_view name, std::string_view extensions);

/// "1 hole", "9 holes": for a noun whose plural adds an s.
[[nodiscard]] std::string count_text(std::int64_t count, std::string_view noun);

/// Takes the next run of characters between white space off the front of `text`; empty at its end.
std::string_view take_word(std::string_view& text);

}  // namespace lipout
