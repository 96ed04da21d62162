#include <app/commands.hpp>
#include <app/open_course.hpp>
#include <app/play/first_drive.hpp>
#include <app/play/windowed.hpp>
#include <app/round_options.hpp>

#if LIPOUT_GRAPHICS
#include <lipout/window/window.hpp>
#endif

#include <utility>
#include <vector>

namespace lipout {
namespace {

bool can_open_a_window() {
#if LIPOUT_GRAPHICS
    return Window::has_display();
#else
    return false;
#endif
}

int run_play(const Arguments& arguments) {
    if (arguments.empty() && !can_open_a_window()) {
        hit_first_drive();
    } else {
        play_in_window(arguments);
    }
    return 0;
}

}  // namespace

Command play_command() {
    std::vector<Option> options{
        {"WHAT", "", "A built-in name, a course file, a mesh, a height map or a folder of them"},
        {"--seed", "N", "Of the wind and the pins (default: another each time)"},
        listen_option,
        connect_option,
        remote_option,
        {"--bind", "ADDRESS", "Listen there (default: 127.0.0.1, this computer only)"},
    };
    return {.name = "play",
            .summary = "Open the game",
            .options = joined(joined(joined(std::move(options), round_options()), window_options()),
                              open_options()),
            .run = run_play,
            .examples = {"lipout play links --seed 7", "lipout play hills.obj",
                         "lipout play range --listen 9210"}};
}

}  // namespace lipout
