#include <app/commands.hpp>

namespace lipout {

std::vector<Command> all_commands() {
    return {
        play_command(),
#if LIPOUT_GRAPHICS
            render_command(),
#endif
            list_command(), inspect_command(), import_command(), shot_command(), simulate_command(),
            compare_command(), calibrate_command(), serve_command(), round_command(),
            autoplay_command(), replay_command(), rod_command(), outline_command(), drop_command(),
            manual_command(), completion_command()
    };
}

}  // namespace lipout
