#pragma once

#include <app/command.hpp>

#include <vector>

namespace lipout {

struct Meeting;
struct SavedRound;

/// `--size`, `--log` and the rest, for every command that opens the window.
[[nodiscard]] std::vector<Option> window_options();

// Each runs the game until it quits. They throw `Error` if there can be no window.

/// Opens on the first tee of WHAT, in the screen that it names, or else on the title.
void play_in_window(const Arguments& arguments);

void watch_in_window(const Arguments& arguments, const SavedRound& saved);

void join_in_window(const Arguments& arguments, const Meeting& meeting);

}  // namespace lipout
