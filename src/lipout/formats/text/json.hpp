#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace lipout {

/// Objects keep their keys in the order written. Include <nlohmann/json.hpp> to work with one.
using Json = nlohmann::ordered_json;

inline constexpr int deepest_json = 64;  ///< Levels of arrays and objects.

/// Numbers, strings, arrays and so on in one file. Each takes up to some 64 bytes once it is read.
inline constexpr std::size_t most_json_values = 50'000'000;

/// Reads one JSON value in any encoding that `decode_text` knows; comments are skipped. Its numbers
/// are all finite. Throws `Error` with `file`, the line and the column.
[[nodiscard]] Json parse_json(std::string_view bytes, std::string_view file,
                              std::size_t most_values = most_json_values);

/// The same for one of many lines. `where` names the line, and a message adds only the column.
[[nodiscard]] Json parse_json_line(std::string_view line, std::string_view where);

/// A number without its fraction, and held within ±2⁶². The library's own conversion is undefined
/// past the range of the type. Throws `Json::exception` if `value` is no number.
[[nodiscard]] std::int64_t whole_number(const Json& value);

/// The same for the member `key` of an object; `usual` if there is none.
[[nodiscard]] std::int64_t whole_number(const Json& object, const char* key, std::int64_t usual);

/// What a `Json::exception` says, without its error number, position and copy of the input.
[[nodiscard]] std::string json_complaint(const std::exception& problem);

/// On one line, or indented by `indent` spaces a level; no final newline. Invalid UTF-8 in a string
/// becomes U+FFFD, and a number that is not finite becomes null.
[[nodiscard]] std::string dump_json(const Json& value, int indent = -1);

}  // namespace lipout
