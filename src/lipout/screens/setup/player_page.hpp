#pragma once

#include <lipout/screens/setup/setup_draft.hpp>
#include <lipout/shell/menu.hpp>

#include <cstddef>
#include <string>

namespace lipout {

/// One place in the round: who has it, and their handicap and tees. `draft` must outlive it.
[[nodiscard]] MenuPage player_page(SetupDraft& draft, std::size_t place);

/// "12.4 · red", for the row that leads to that page.
[[nodiscard]] std::string player_summary(const SetupDraft& draft, const Player& player);

}  // namespace lipout
