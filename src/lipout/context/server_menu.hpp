#pragma once

#include <lipout/context/context.hpp>
#include <lipout/fetch/servers.hpp>

#include <functional>

namespace lipout {

/// Opens the settings of the servers of maps and heights.
[[nodiscard]] Request open_server_settings(const Context& context);

/// Calls `fetch` with the servers of the settings, once the player has been told who they are and
/// has agreed. That is asked again only when they change.
[[nodiscard]] Requests with_consent(const Context& context,
                                    const std::function<Requests(const Servers&)>& fetch);

}  // namespace lipout
