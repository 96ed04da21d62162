#include <app/play/windowed.hpp>

#include <lipout/core/error.hpp>
#include <memory>
#include <utility>

#if LIPOUT_GRAPHICS
#include <app/monitor_server.hpp>
#include <app/pictures.hpp>
#include <app/play/game_loop.hpp>
#include <app/round_options.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/os/files.hpp>
#include <lipout/saves/round_file.hpp>
#include <lipout/screens/title/title_screen.hpp>
#include <lipout/text/paths.hpp>
#endif

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>

namespace lipout {

std::vector<Option> window_options() {
    return {{"--size", "WxH", "Of the window (default: 1280x720)"},
            {"--quality", "low|medium|high", "By default, as the speed of the renderer allows"},
            {"--log", "FILE", "Append a JSON line for each event"}};
}

#if LIPOUT_GRAPHICS
namespace {

Context read_context(const Arguments& arguments) {
    const auto any_seed = std::chrono::system_clock::now().time_since_epoch().count() % 1'000'000;
    std::error_code unknown;
    return {.seed = read_seed(arguments).value_or(any_seed),
            .folders = {config_folder().string(), data_folder().string(), state_folder().string(),
                        with_slashes(std::filesystem::current_path(unknown).string()),
                        home_folder().string()}};
}

/// What the game does once it knows the settings.
using Opening = std::function<Request(const Context&)>;

/// `prepare` runs before the window opens, so that a bad file is an error and not a notice.
void run_in_window(const Arguments& arguments, HostOptions options,
                   const std::function<Opening(CourseLoader&, const Context&)>& prepare) {
    const glm::ivec2 size = read_size(arguments).value_or(glm::ivec2{1280, 720});
    const std::optional<Quality> quality = read_quality(arguments);
    options.log = arguments.text("--log");
    options.bind = arguments.text("--bind");
    options.connect = read_connect(arguments);
    options.remote = arguments.integer("--remote", 0, 65'535);
    options.listen = arguments.integer("--listen", 0, 65'535);
    Game game(read_context(arguments));
    ThreadExecutor executor;
    RequestHandler handler(options, executor, game.context().settings);
    const Opening opening = prepare(handler.loader(), game.context());
    if (!Window::has_display()) {
        fail("cannot open a window", "there is no display; `lipout render` draws without one");
    }
    Window window("Lipout", size.x, size.y);
    window.run([&] {
        const auto loop = std::make_shared<GameLoop>(window, game, handler, quality);
        handler.carry_out(game.start([&] { return Requests{opening(game.context())}; }), *loop);
        return [loop] { return loop->step(); };
    });
}

Opening first_tee(const Arguments& arguments, const LoadedCourse& loaded, std::uint64_t seed) {
    const Profiles profiles = profiles_for_round();
    RoundSetup setup = read_round_setup(arguments, *loaded.baked, profiles,
                                        player_of(profiles.active(), *loaded.baked));
    setup.seed = seed;
    const auto pinned = std::make_shared<LoadedCourse>(
        with_baked(loaded, prepared(*loaded.baked, setup.conditions, seed)));
    return [pinned, round = start_rated_round(*pinned->baked, std::move(setup))](
               const Context& context) mutable {
        round.setup.rules.difficulty = context.settings.difficulty;
        return context.navigator->play(pinned, round, Arrival::opened, {});
    };
}

}  // namespace

void play_in_window(const Arguments& arguments) {
    const std::string what = arguments.text("WHAT").value_or("");
    const auto named = std::ranges::find(named_screens(), what, &NamedScreen::name);
    const auto make = what.empty()                     ? make_title
                      : named != named_screens().end() ? named->make
                                                       : nullptr;
    for (const Option& option : round_options()) {
        if (make != nullptr && arguments.has(option.name)) {
            throw UsageError(fmt::format("{} needs a course to play", option.name));
        }
    }
    run_in_window(arguments, {make != nullptr ? "" : what, read_open_options(arguments)},
                  [&](CourseLoader& loader, const Context& now) -> Opening {
                      if (make == nullptr) {
                          return first_tee(arguments, *loader.open_first(), now.seed);
                      }
                      return [make](const Context& context) { return EnterScreen{make(context)}; };
                  });
}

void watch_in_window(const Arguments& arguments, const SavedRound& saved) {
    const HostOptions options{arguments.text("--course").value_or(saved.source),
                              {.terrain = saved.terrain, .surface = saved.surface}};
    run_in_window(arguments, options, [&](CourseLoader& loader, const Context& now) -> Opening {
        return [replay = watched_round(now, *loader.open_first(), saved.round)](const Context&) {
            return replay;
        };
    });
}

void join_in_window(const Arguments& arguments, const Meeting& meeting) {
    run_in_window(arguments, {}, [&](CourseLoader& /*loader*/, const Context& /*now*/) -> Opening {
        return [&meeting](const Context& context) { return context.navigator->meet(meeting); };
    });
}
#else
void play_in_window(const Arguments& /*arguments*/) {
    fail("cannot open a window", "this build has no graphics; expected -DLIPOUT_GRAPHICS=ON");
}

void watch_in_window(const Arguments& arguments, const SavedRound& /*saved*/) {
    play_in_window(arguments);
}

void join_in_window(const Arguments& arguments, const Meeting& /*meeting*/) {
    play_in_window(arguments);
}
#endif

}  // namespace lipout
