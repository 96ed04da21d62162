#pragma once

#include <lipout/screens/round/contest_seat.hpp>

#include <functional>

namespace lipout {

/// The round that is paused, which must outlive its menu.
struct PausedRound {
    const Context& context;
    GameSession& session;
    WindowSeat& seat;
    ContestSeat& contest;
    bool is_playtest = false;  ///< Of a course in the editor.
    std::function<bool(Action)> allows;
    std::function<Requests(Action)> act;
    std::function<Requests(const Request& next)> leave;  ///< Asks first, if a round would be lost.
};

[[nodiscard]] Request open_pause_menu(const PausedRound& paused);

}  // namespace lipout
