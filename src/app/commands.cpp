#include <app/commands.hpp>

namespace lipout {

std::vector<Command> all_commands() {
    std::vector commands{play_command(),     list_command(),     inspect_command(),
                         import_command(),   design_command(),   shot_command(),
                         simulate_command(), compare_command(),  calibrate_command(),
                         serve_command(),    round_command(),    host_command(),
                         join_command(),     autoplay_command(), replay_command(),
                         stats_command(),    rod_command(),      outline_command(),
                         drop_command(),     manual_command(),   completion_command()};
#if LIPOUT_GRAPHICS
    commands.insert(commands.begin() + 1, render_command());
#endif
    return commands;
}

}  // namespace lipout
