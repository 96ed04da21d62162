#pragma once

#include <lipout/play/round.hpp>
#include <lipout/shell/menu.hpp>

#include <string>

namespace lipout {

/// It changes `rules`, which must outlive it.
[[nodiscard]] MenuPage local_rules_page(Rules& rules, bool is_golf, Units units);

/// "Mulligans, auto-putt".
[[nodiscard]] std::string local_rules_summary(const Rules& rules);

}  // namespace lipout
