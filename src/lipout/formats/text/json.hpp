#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace lipout {

/// Objects keep their keys in the order written. Include <nlohmann/json.hpp> to work with one.
using Json = nlohmann::ordered_json;

inline constexpr int deepest_json = 64;  ///< Levels of arrays and objects.

/// Reads one JSON value in any encoding that `decode_text` knows; comments are skipped. Its numbers
/// are all finite. Throws `Error` with `file`, the line and the column.
[[nodiscard]] Json parse_json(std::string_view bytes, std::string_view file);

/// On one line, or indented by `indent` spaces a level; no final newline. Invalid UTF-8 in a string
/// becomes U+FFFD, and a number that is not finite becomes null.
[[nodiscard]] std::string dump_json(const Json& value, int indent = -1);

}  // namespace lipout
