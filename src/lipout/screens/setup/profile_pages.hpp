#pragma once

#include <lipout/context/context.hpp>

#include <functional>

namespace lipout {

/// The list of everyone who plays here.
[[nodiscard]] Request open_profiles(const Context& context);

/// Each change takes effect, and is stored, at once.
[[nodiscard]] Request open_profile(const Context& context, int id);

/// Asks for a name, makes the profile and opens its page. `made` is told of it.
[[nodiscard]] Request ask_for_new_profile(const Context& context,
                                          std::function<void(const Profile&)> made = nullptr);

}  // namespace lipout
