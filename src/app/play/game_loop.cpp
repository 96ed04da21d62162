#include <app/play/game_loop.hpp>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

/// After a stall longer than this many seconds, the game skips time rather than racing through it.
constexpr double longest_catch_up = 0.5;

std::vector<std::vector<float>> all_sounds() {
    std::vector<std::vector<float>> sounds(sound_count);
    for (int index = 0; index < sound_count; ++index) {
        sounds[index] = synthesise(static_cast<Sound>(index));
    }
    return sounds;
}

}  // namespace

GameLoop::GameLoop(Window& window, Game& game, RequestHandler& handler,
                   std::optional<Quality> quality)
    : window_(window),
      game_(game),
      handler_(handler),
      speaker_(all_sounds(), sound_sample_rate),
      renderer_(&Window::find_function, quality),
      asked_quality_(quality) {}

bool GameLoop::step() {
    const double now = Window::now();
    WindowEvents events = window_.take_events();
    for (DeviceEvent& event : events.devices) {
        queue_.push(std::move(event));
    }
    std::ranges::move(events.dropped_files, std::back_inserter(dropped_files_));
    if (events.close_asked) {
        handler_.carry_out(game_.close(), *this);
    }
    const bool minimised = events.width == 0 || events.height == 0;
    viewport_ = minimised ? viewport_ : Vec2{events.width, events.height};

    const Settings& settings = game_.context().settings;
    tick_time_ = std::max(tick_time_, now - longest_catch_up);
    while (tick_time_ + tick_seconds <= now && !handler_.quit_asked()) {
        tick_time_ += tick_seconds;
        FromHost host = handler_.poll();
        std::ranges::move(std::exchange(dropped_files_, {}),
                          std::back_inserter(host.dropped_files));
        host.touch = events.touch;
        host.is_small = events.is_small;
        host.quality = asked_quality_.value_or(settings.quality.value_or(usual_quality_));
        // What the player does while their files are being read waits for the first screen.
        Input input = game_.screen() != nullptr
                          ? queue_.take(tick_time_, viewport_, settings.bindings)
                          : Input{.time = tick_time_, .viewport = viewport_};
        handler_.carry_out(game_.update(std::move(input), std::move(host)), *this);
    }

    window_.set_full_screen(settings.full_screen);
    if (!minimised && game_.screen() != nullptr) {
        if (renderer_.quality() != game_.context().quality) {
            renderer_.set_quality(game_.context().quality);
        }
        renderer_.draw(game_.draw(viewport_, now - tick_time_), events.width, events.height);
        window_.present();
    }
    return !handler_.quit_asked();
}

}  // namespace lipout
