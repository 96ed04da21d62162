#pragma once

#include <app/play/errands.hpp>

#include <lipout/game/game.hpp>
#include <lipout/window/window.hpp>

#include <optional>

namespace lipout {

/// Ticks the game and draws it until it quits. It runs on the thread that holds the window's
/// context. A `quality` from the command line overrides the settings.
void run_game_loop(Window& window, Game& game, Errands& errands, std::optional<Quality> quality);

}  // namespace lipout
