#include <app/commands.hpp>

namespace lipout {

std::vector<Command> all_commands() {
    std::vector<Command> commands{play_command()};
#if LIPOUT_GRAPHICS
    commands.push_back(render_command());
#endif
    commands.push_back(list_command());
    commands.push_back(inspect_command());
    commands.push_back(import_command());
    commands.push_back(shot_command());
    commands.push_back(simulate_command());
    commands.push_back(compare_command());
    commands.push_back(calibrate_command());
    commands.push_back(serve_command());
    commands.push_back(round_command());
    commands.push_back(autoplay_command());
    commands.push_back(replay_command());
    commands.push_back(rod_command());
    commands.push_back(outline_command());
    commands.push_back(drop_command());
    commands.push_back(manual_command());
    commands.push_back(completion_command());
    return commands;
}

}  // namespace lipout
