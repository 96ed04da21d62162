// The program in a browser. assets/web/worker.js calls the functions at the end of this file.

#include <app/browser/browser_services.hpp>
#include <app/browser/device_font.hpp>
#include <app/browser/turn_executor.hpp>
#include <app/play/game_loop.hpp>
#include <lipout/context/together_pages.hpp>
#include <lipout/net/link.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/web/page.hpp>
#include <lipout/screens/title/title_screen.hpp>

#include <emscripten/bind.h>

#include <array>
#include <cstdlib>
#include <exception>
#include <random>
#include <utility>

namespace lipout {
namespace {

/// `files` is where the device's files arrive.
Context browser_context(const std::string& files) {
    Context context{.seed = std::random_device()() % 1'000'000, .in_browser = true};
    context.folders = {config_folder().string(), data_folder().string(), state_folder().string(),
                       files, files};
    return context;
}

class BrowserProgram {
public:
    /// `link` is that of the round whose host served the page, or empty.
    BrowserProgram(const std::string& files, std::string link)
        : game_(browser_context(files)), link_(std::move(link)) {
        handler_.carry_out(
            game_.start([this] { return Requests{EnterScreen{make_title(game_.context())}}; }),
            loop_);
    }

    void step() {
        loop_.step();
        if (game_.screen() == nullptr) {
            return;
        }
        if (!link_.empty()) {
            ask(or_notice([this] { return join(parse_link(std::exchange(link_, "")).text()); }));
        }
        const Screen& screen = *game_.screen();
        const Panel* panel = game_.panel();
        const std::array view{panel == nullptr && screen.suits_room(),
                              panel != nullptr && panel->takes_text(),
                              panel != nullptr ? panel->can_be_compact() : screen.can_be_compact(),
                              game_.has_unsaved_work()};
        if (std::exchange(view_, view) != view) {
            tell_page("view", view[0], view[1], view[2], view[3]);
        }
    }

    /// The browser has its own ways into and out of the full screen.
    void note_full_screen(bool is_on) {
        if (game_.context().settings.full_screen != is_on) {
            ask({ChangeSettings{[is_on](Settings& settings) { settings.full_screen = is_on; }}});
        }
    }

private:
    void ask(const Requests& requests) { handler_.carry_out(game_.carry_out(requests), loop_); }

    /// A guest who reloads the page goes straight back to their seat.
    Requests join(const std::string& link) {
        const std::string path = meeting_path(game_.context().folders.state, false);
        if (modification_time(path)) {
            if (Meeting noted = parse_meeting(read_file(path, largest_game_file), path);
                noted.link == link) {
                return {game_.context().navigator->meet(std::move(noted))};
            }
        }
        return together_.open_join_page(link);
    }

    Game game_;
    TurnExecutor executor_;
    RequestHandler handler_{{.log = "/dev/stdout"},
                            executor_,
                            game_.context().settings,
                            browser_services(game_.context())};
    Window window_{"Lipout", 0, 0};
    GameLoop loop_{window_, game_, handler_, std::nullopt};
    TogetherPages together_{game_.context()};
    std::string link_;
    std::optional<std::array<bool, 4>> view_;  ///< As the page last heard it.
};

BrowserProgram* browser_program = nullptr;  // It lasts as long as the page.

/// JavaScript cannot read a C++ exception.
template <typename Work>
void telling_failure(const Work& work) {
    try {
        work();
    } catch (const std::exception& problem) {
        browser_host().call<void>("fail", std::string(problem.what()));
    }
}

void start_program(const std::string& home, const std::string& files, const std::string& link) {
    ::setenv("HOME", home.c_str(), 1);
    ::setenv("TERM", "dumb", 1);  // The console passes for a terminal.
    use_spare_fonts(device_fonts);
    telling_failure([&] { browser_program = new BrowserProgram(files, link); });
}

void step_program() {
    telling_failure([] { browser_program->step(); });
}

void note_full_screen(bool is_on) {
    telling_failure([is_on] { browser_program->note_full_screen(is_on); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lipout) {
    emscripten::function("start", start_program);
    emscripten::function("step", step_program);
    emscripten::function("noteFullScreen", note_full_screen);
}

}  // namespace lipout
