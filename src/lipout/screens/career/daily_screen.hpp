#pragma once

#include <lipout/context/contest.hpp>
#include <lipout/context/context.hpp>

#include <memory>
#include <string>

namespace lipout {

/// Today's round, and the active profile's earlier ones.
[[nodiscard]] std::shared_ptr<Screen> make_daily_screen(const Context& context);

/// A few words for the title screen.
[[nodiscard]] std::string daily_status(const Context& context);

/// The day that a saved round belongs to, by its seed and the name of its `file`; null for none.
[[nodiscard]] std::shared_ptr<Contest> daily_contest_of(const Context& context, const Round& round,
                                                        const std::string& file);

}  // namespace lipout
