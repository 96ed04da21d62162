#pragma once

#include <lipout/context/contest.hpp>
#include <lipout/presenter/hud.hpp>

namespace lipout {

/// Under the hole's panel, for a layout that has made room for so many lines.
void draw_board(Canvas& canvas, const HudLayout& layout, const Board& board);

}  // namespace lipout
