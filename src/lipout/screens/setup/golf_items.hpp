#pragma once

#include <lipout/shell/menu.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// Rows that the pages of a round and of a profile share.

namespace lipout {

/// The arrows go by whole strokes, through "None" if it `may_be_none`. Choosing it asks for a
/// number.
[[nodiscard]] Widget handicap_item(std::string label, std::optional<double> index, bool may_be_none,
                                   const std::function<Requests(std::optional<double>)>& change,
                                   std::string detail = "");

/// The trimmed `name`. Throws `Error` if it is empty, too long, or could not be given to
/// `--players`.
[[nodiscard]] std::string checked_name(std::string_view name);

}  // namespace lipout
