#pragma once

#include <lipout/fetch/servers.hpp>
#include <lipout/screens/new_course/shelving.hpp>

// The three grounds on which the architect lays out a course. Each opens a panel.

namespace lipout {

/// Land of its own, for which the player chooses a climate, the holes and a seed.
[[nodiscard]] Request open_design_page(const Shelving& shelving);

/// The mesh or height map of a course that is open.
[[nodiscard]] Request design_on_terrain(const Shelving& shelving, const LoadedCoursePtr& loaded);

/// The real ground round a longitude and latitude, which is fetched.
[[nodiscard]] Request design_at_place(const Shelving& shelving, const Servers& servers, Vec2 place);

}  // namespace lipout
