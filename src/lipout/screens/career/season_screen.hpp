#pragma once

#include <lipout/context/contest.hpp>
#include <lipout/context/context.hpp>

#include <memory>
#include <string>

namespace lipout {

/// The active profile's season, which is begun if they have none.
[[nodiscard]] std::shared_ptr<Screen> make_season_screen(const Context& context);

/// A few words for the title screen; empty before the first season.
[[nodiscard]] std::string season_status(const Context& context);

/// The event that a saved round belongs to, by its seed and the name of its `file`; null for none.
[[nodiscard]] std::shared_ptr<Contest> event_contest_of(const Context& context, const Round& round,
                                                        const std::string& file);

}  // namespace lipout
