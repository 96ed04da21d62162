#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/course_cache.hpp>

#include <memory>

namespace lipout {

/// The active profile plays one of `builtin_challenges`, whose course must be open in `courses`.
[[nodiscard]] Request play_challenge(const Context& context, int index,
                                     std::shared_ptr<CourseCache> courses);

}  // namespace lipout
