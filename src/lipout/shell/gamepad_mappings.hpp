#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// A line of SDL's database of gamepads for the device with this `guid`, which the database lacks
/// because it holds the version of the firmware. It is that of the same bus, vendor and product
/// among the `known` lines, or else the layout that Linux gives every Xbox pad.
[[nodiscard]] std::optional<std::string> borrowed_mapping(std::string_view guid,
                                                          std::string_view known);

}  // namespace lipout
