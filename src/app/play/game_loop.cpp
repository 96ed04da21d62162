#include <app/play/game_loop.hpp>

#include <lipout/formats/images/image.hpp>
#include <lipout/os/files.hpp>
#include <lipout/render/renderer.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <variant>

namespace lipout {
namespace {

/// After a stall longer than this many seconds, the game skips time rather than racing through it.
constexpr double longest_catch_up = 0.5;

Requests save_screenshot(const Image& picture, const Context& context) {
    std::string path;
    for (int number = 1; path.empty() || modification_time(path); ++number) {
        path = fmt::format("{}/screenshots/lipout-{:03}.png", context.data_folder, number);
    }
    return {WriteFile{.path = path, .bytes = encode_png(picture)}, Notice{"Saving " + path}};
}

void take_pictures(Renderer& renderer, const Frame& shown, glm::ivec2 size, Game& game,
                   Errands& errands) {
    for (const Request& request : errands.take_drawing_requests()) {
        if (const auto* asked = std::get_if<TakePicture>(&request)) {
            errands.post(
                PictureTaken{asked->tag, std::make_shared<Image>(renderer.picture(
                                             *asked->frame, asked->width, asked->height))});
        } else {
            errands.carry_out(game.carry_out(
                save_screenshot(renderer.picture(shown, size.x, size.y), game.context())));
        }
    }
}

}  // namespace

void run_game_loop(Window& window, Game& game, Errands& errands, std::optional<Quality> quality) {
    Renderer renderer(&Window::find_function, quality);
    const Quality usual_quality = renderer.quality();
    Context& context = game.context();
    InputQueue queue;
    Vec2 viewport{1.0};
    double tick_time = Window::now();

    while (!errands.quit_asked()) {
        const double now = Window::now();
        WindowNews news = window.take_news();
        for (DeviceEvent& event : news.events) {
            queue.push(std::move(event));
        }
        for (std::string& path : news.dropped_files) {
            errands.post(FileDropped{std::move(path)});
        }
        if (news.close_asked) {
            errands.carry_out(game.close());
        }
        const bool minimised = news.width == 0 || news.height == 0;
        viewport = minimised ? viewport : Vec2{news.width, news.height};

        context.quality = quality.value_or(context.settings.quality.value_or(usual_quality));
        tick_time = std::max(tick_time, now - longest_catch_up);
        while (tick_time + tick_seconds <= now && !errands.quit_asked()) {
            tick_time += tick_seconds;
            Input input = queue.take(tick_time, viewport, context.settings.bindings);
            input.news = errands.take_news();
            errands.carry_out(game.update(std::move(input)));
        }

        window.set_full_screen(context.settings.full_screen);
        if (minimised) {
            std::this_thread::sleep_for(std::chrono::milliseconds{30});
            continue;
        }
        if (renderer.quality() != context.quality) {
            renderer.set_quality(context.quality);
        }
        const Frame frame = game.draw(viewport, now - tick_time);
        take_pictures(renderer, frame, viewport, game, errands);
        renderer.draw(frame, news.width, news.height);
        window.present();
    }
}

}  // namespace lipout
