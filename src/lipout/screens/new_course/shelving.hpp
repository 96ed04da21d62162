#pragma once

#include <lipout/context/context.hpp>
#include <lipout/course/course.hpp>

#include <string>
#include <vector>

namespace lipout {

/// Where a new course goes when it is made.
struct Shelving {
    const Context& context;
    Requests way_back;  ///< Opens the panels that are to be under the last page.
};

/// For the end of a job: it writes the course's text now, which is slow. The reply closes every
/// panel, saves the course among the player's own under a name that is free, and offers to play or
/// edit it. `notes` are shown with it.
[[nodiscard]] Reply shelve(const Shelving& shelving, const Course& course,
                           const std::vector<std::string>& notes = {});

}  // namespace lipout
