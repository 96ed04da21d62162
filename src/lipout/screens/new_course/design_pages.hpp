#pragma once

#include <lipout/fetch/servers.hpp>
#include <lipout/screens/new_course/shelving.hpp>

// The three grounds on which the architect lays out a course. Each leads to one page, on which the
// player chooses a name, a climate, the holes and a seed.

namespace lipout {

/// Land of its own.
[[nodiscard]] Request open_design_page(const Shelving& shelving);

/// The mesh or height map of a course that is open.
[[nodiscard]] Request design_on_terrain(const Shelving& shelving, const LoadedCoursePtr& loaded);

/// The real ground round a longitude and latitude, which is fetched first.
[[nodiscard]] Request design_at_place(const Shelving& shelving, const Servers& servers, Vec2 place);

}  // namespace lipout
