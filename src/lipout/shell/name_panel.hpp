#pragma once

#include <lipout/shell/request.hpp>

#include <functional>
#include <string>

namespace lipout {

/// Opens a panel in which a line is typed, and calls `named` with it unless the player backs out.
[[nodiscard]] Request ask_for_name(std::string title, std::string name,
                                   std::function<void(std::string)> named);

}  // namespace lipout
