#pragma once

#include <app/play/services.hpp>

namespace lipout {

/// With the device's files, and a socket for joining a round. `context` must outlive them.
[[nodiscard]] std::unique_ptr<HostServices> browser_services(const Context& context);

}  // namespace lipout
