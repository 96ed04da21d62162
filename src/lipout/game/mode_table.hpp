#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/mode.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace lipout {

/// A mode that `lipout play NAME` opens, and that the title screen offers.
struct NamedMode {
    std::string_view name;
    std::string_view title;
    std::string_view summary;  ///< One line.
    std::shared_ptr<Mode> (*make)(const Context&) = nullptr;
};

[[nodiscard]] std::vector<NamedMode> named_modes();

}  // namespace lipout
