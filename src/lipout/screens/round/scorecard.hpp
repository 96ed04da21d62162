#pragma once

#include <lipout/screens/round/card_table.hpp>
#include <lipout/shell/widgets.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace lipout {

struct Scorecard {
    std::string title;
    std::vector<CardTable> pages;    ///< More than one only past 18 holes, or for many teams.
    std::size_t present_page = 0;    ///< That has the hole in play.
    std::vector<std::string> notes;  ///< Lines under the table, as far as there is room.
    std::vector<Widget> choices;     ///< Buttons along the foot; Esc takes the first.
    bool has_other_players = false;  ///< On another page.
    bool is_large = false;           ///< It fills the window, to be read across a room.
};

/// With a button that closes it.
[[nodiscard]] Scorecard scorecard_of(const Round& round, const LoadedCourse& loaded,
                                     const RoundKeeper& keeper, const Context& context);

/// Opens the card as a panel, made afresh each tick as a menu is.
[[nodiscard]] Request open_scorecard(std::function<Scorecard()> card);

/// As it is shown between holes, with a `hint` in place of its buttons.
void draw_scorecard(Canvas& canvas, Vec2 viewport, const Scorecard& card, const std::string& hint);

}  // namespace lipout
