#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/meeting.hpp>

#include <memory>

namespace lipout {

/// Connects, gets the course, and shows who is ready. It gives way to the round once that has
/// begun, and this window has caught up with it.
[[nodiscard]] std::shared_ptr<Screen> make_lobby(const Context& context, Meeting meeting);

}  // namespace lipout
