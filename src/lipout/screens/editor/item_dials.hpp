#pragma once

#include <lipout/core/units.hpp>
#include <lipout/course/edits/item.hpp>
#include <lipout/course/edits/sculpting.hpp>
#include <lipout/shell/widgets.hpp>

#include <functional>
#include <string>
#include <vector>

namespace lipout {

/// Is told what the item has become, and the label of the dial that was turned.
using ItemChanged = std::function<void(const CourseItem&, const std::string&)>;

/// A dial for each setting of an item, each within what a course file allows. One that is not yet
/// `placed` lacks those that follow from its preset or from how it is drawn.
[[nodiscard]] std::vector<Widget> item_dials(const CourseItem& item, bool placed, Units units,
                                             const ItemChanged& changed);

/// The brush must outlive them.
[[nodiscard]] std::vector<Widget> brush_dials(GroundBrush& brush, Units units);

/// The step of the R key and of the dial.
inline constexpr double turning_step = 15.0 * unit::degree;

}  // namespace lipout
