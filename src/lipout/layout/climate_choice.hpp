#pragma once

#include <lipout/course/course.hpp>
#include <lipout/layout/site_plan.hpp>

#include <span>

namespace lipout {

/// For a course that has its heights, and is played along those `lines`.
[[nodiscard]] Climate climate_for(const Course& course, const SitePlan& plan,
                                  std::span<const Polyline> lines);

}  // namespace lipout
