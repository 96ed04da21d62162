#pragma once

#include <app/command.hpp>

#include <vector>

namespace lipout {

// Each is defined in the file of its name.
[[nodiscard]] Command autoplay_command();
[[nodiscard]] Command calibrate_command();
[[nodiscard]] Command compare_command();
[[nodiscard]] Command completion_command();
[[nodiscard]] Command drop_command();
[[nodiscard]] Command host_command();
[[nodiscard]] Command import_command();
[[nodiscard]] Command design_command();
[[nodiscard]] Command inspect_command();
[[nodiscard]] Command join_command();
[[nodiscard]] Command list_command();
[[nodiscard]] Command manual_command();
[[nodiscard]] Command outline_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command render_command();
[[nodiscard]] Command replay_command();
[[nodiscard]] Command rod_command();
[[nodiscard]] Command round_command();
[[nodiscard]] Command serve_command();
[[nodiscard]] Command shot_command();
[[nodiscard]] Command simulate_command();
[[nodiscard]] Command stats_command();

/// Every command of this build, in the order of the help.
[[nodiscard]] std::vector<Command> all_commands();

}  // namespace lipout
