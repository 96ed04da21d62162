#pragma once

#include <lipout/context/meeting.hpp>
#include <lipout/shell/executor.hpp>

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// Carries out a `Connect`, on any thread. A new round for the local network listens at `bind`, if
/// the command line gave that. Throws `Error`.
[[nodiscard]] std::shared_ptr<Connection> connect_to(const Meeting& meeting,
                                                     const std::optional<std::string>& bind,
                                                     Executor& executor);

}  // namespace lipout
