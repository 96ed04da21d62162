#pragma once

#include <lipout/context/context.hpp>
#include <lipout/shell/widgets.hpp>

#include <functional>
#include <string>

namespace lipout {

/// An item whose arrows apply `change`.
[[nodiscard]] Widget setting_item(std::string label, std::string value,
                                  std::function<void(Settings&, int step)> change,
                                  std::string detail = "");

[[nodiscard]] Widget switch_item(const Context& context, std::string label, bool Settings::*flag,
                                 std::string detail = "");

[[nodiscard]] Widget difficulty_setting(const Context& context, std::string detail);

}  // namespace lipout
