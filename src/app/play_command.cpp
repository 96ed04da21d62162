#include <app/commands.hpp>
#include <app/play/first_drive.hpp>

#if LIPOUT_GRAPHICS
#include <app/pictures.hpp>
#include <app/play/game_loop.hpp>
#include <lipout/game/menus/title_mode.hpp>
#include <lipout/game/mode_table.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/tcp_server.hpp>
#endif

#include <app/open_course.hpp>

#include <chrono>
#include <limits>

namespace lipout {
namespace {

#if LIPOUT_GRAPHICS
Context read_context(const Arguments& arguments) {
    const auto any_seed = std::chrono::system_clock::now().time_since_epoch().count() % 1'000'000;
    std::error_code unknown;
    return {.seed = static_cast<std::uint64_t>(
                arguments.integer("--seed", 0, std::numeric_limits<long long>::max())
                    .value_or(any_seed)),
            .config_folder = config_folder(),
            .data_folder = data_folder(),
            .state_folder = state_folder(),
            .working_folder = std::filesystem::current_path(unknown)};
}

int play_in_window(const Arguments& arguments) {
    const glm::ivec2 size = read_size(arguments).value_or(glm::ivec2{1280, 720});
    const std::optional<Quality> quality = read_quality(arguments);
    Game game(read_context(arguments));
    const std::string what = arguments.text("WHAT").value_or("");
    const std::shared_ptr<Mode> mode =
        what.empty() ? make_title(game.context()) : make_mode(what, game.context());
    VenueLoader loader(mode ? "" : what, read_open_options(arguments));
    const std::shared_ptr<const Venue> venue = mode ? nullptr : loader.open_first();
    if (!Window::has_display()) {
        fail("cannot open a window", "there is no display; `lipout render` draws without one");
    }
    EventLog log(arguments.text("--log"));
    MonitorLink link(arguments.text("--bind").value_or(std::string(loopback_address)),
                     arguments.integer("--listen", 0, 65'535));
    Errands errands(game, loader, log, link);
    Window window("Lipout", size.x, size.y);
    errands.carry_out(game.start());
    if (mode) {
        game.carry_out({EnterMode{mode}});
    } else {
        errands.post(VenueOpened{.venue = venue});
    }
    window.run([&] { run_game_loop(window, game, errands, quality); });
    return 0;
}
#endif

int run_play(const Arguments& arguments) {
#if LIPOUT_GRAPHICS
    if (!arguments.empty() || Window::has_display()) {
        return play_in_window(arguments);
    }
#else
    if (!arguments.empty()) {
        fail("cannot open a window", "this build has no graphics; expected -DLIPOUT_GRAPHICS=ON");
    }
#endif
    hit_first_drive();
    return 0;
}

}  // namespace

Command play_command() {
    std::vector<Option> options{
        {"WHAT", "", "A built-in name, a course file, a mesh, a height map or a folder of them"},
        {"--size", "WxH", "Of the window (default 1280x720)"},
        {"--quality", "Q", "Low, medium or high (default: by the speed of the renderer)"},
        {"--seed", "N", "Of the wind and the pins (default: another each time)"},
        {"--log", "FILE", "Append a JSON line for each event"},
        {"--listen", "PORT", "Take shots from a launch monitor; its connector's usual port is 921"},
        {"--bind", "ADDRESS", "Listen there (default: 127.0.0.1, this computer only)"},
    };
    for (const Option& option : open_options()) {
        options.push_back(option);
    }
    return {"play", "Open the game", options, run_play};
}

}  // namespace lipout
