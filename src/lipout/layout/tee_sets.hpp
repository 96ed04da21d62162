#pragma once

#include <lipout/course/course.hpp>
#include <lipout/layout/site_plan.hpp>

namespace lipout {

/// Sorts the map's tees into three sets or more, by their colours where it has those, and else by
/// their lengths. Where a hole has too few, the place is left to `bake`.
void add_tee_sets(Course& course, const SitePlan& site);

}  // namespace lipout
