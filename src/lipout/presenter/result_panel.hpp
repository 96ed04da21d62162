#pragma once

#include <lipout/context/awards.hpp>
#include <lipout/shell/widgets.hpp>

#include <vector>

namespace lipout {

/// Opens the result as a panel, with the sounds and the confetti that its award has earned. Esc
/// closes it.
[[nodiscard]] Requests show_result(ContestResult result, std::vector<Widget> choices);

}  // namespace lipout
