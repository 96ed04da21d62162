#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/course_cache.hpp>

#include <memory>
#include <string>

namespace lipout {

/// Every challenge with the active profile's medal. `selected` is a place in `builtin_challenges`.
[[nodiscard]] std::shared_ptr<Screen> make_challenges_screen(const Context& context, int selected,
                                                             std::shared_ptr<CourseCache> courses);

/// With the first one selected.
[[nodiscard]] std::shared_ptr<Screen> make_challenges_screen(const Context& context);

/// The medals that are won, as "14 of 72". A gold counts for all three.
[[nodiscard]] std::string challenges_status(const Context& context);

}  // namespace lipout
