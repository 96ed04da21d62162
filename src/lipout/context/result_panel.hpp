#pragma once

#include <lipout/context/awards.hpp>
#include <lipout/shell/widgets.hpp>

#include <vector>

namespace lipout {

/// `draw_celebration`, whose module is above this one.
using DrawConfetti = void (*)(Canvas&, Vec2 viewport, int size, double seconds);

/// Opens the result as a panel, with the sounds and the confetti that its award has earned. Esc
/// closes it.
[[nodiscard]] Requests show_result(ContestResult result, std::vector<Widget> choices,
                                   DrawConfetti confetti);

}  // namespace lipout
