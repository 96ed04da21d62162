#pragma once

#include <app/play/request_handler.hpp>

#include <lipout/os/speaker.hpp>
#include <lipout/render/renderer.hpp>
#include <lipout/window/window.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Joins a window to the game and to the handler of its requests. It belongs to the thread that
/// holds the window's context.
class GameLoop : public Devices {
public:
    /// A `quality` from the command line overrides the settings.
    GameLoop(Window& window, Game& game, RequestHandler& handler, std::optional<Quality> quality);

    /// Runs the ticks that are due and draws one frame. Returns false once the game has quit.
    bool step();

    void play(Sound sound, double gain) override {
        speaker_.play(static_cast<std::size_t>(sound), gain);
    }
    void copy(const std::string& text) override { window_.set_clipboard(text); }
    [[nodiscard]] Image picture(const Frame& frame, glm::ivec2 size) override {
        return renderer_.picture(frame, size.x, size.y);
    }

private:
    Window& window_;
    Game& game_;
    RequestHandler& handler_;
    Speaker speaker_;
    Renderer renderer_;
    std::optional<Quality> asked_quality_;
    Quality usual_quality_ = renderer_.quality();
    InputQueue queue_;
    std::vector<std::string> dropped_files_;  ///< Since the last tick.
    Vec2 viewport_{1.0};
    double tick_time_ = Window::now();
};

}  // namespace lipout
