#pragma once

#include <lipout/shell/input_queue.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace lipout {

/// What has happened at a window since it was last asked.
struct WindowEvents {
    std::vector<DeviceEvent> devices;
    std::vector<std::string> dropped_files;
    int width = 0;  ///< Of the framebuffer, in pixels; 0 while the window is minimised.
    int height = 0;
    bool close_asked = false;
    bool touch = false;  ///< As in `FromHost`, and so is the next.
    bool is_small = false;
};

/// A window with a GL 3.3 core context. There is one at a time, made on the main thread.
///
/// GLFW gives events no time, so the main thread does nothing but wait for them and note it, while
/// the game draws on another. A slow frame then cannot shift the time of a press.
///
/// In a browser it is a canvas with WebGL 2. The page sizes it and calls the steps, not `run`.
class Window {
public:
    using Function = void (*)();

    /// Throws `Error` if there is no display or no GL 3.3.
    Window(const std::string& title, int width, int height);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Calls `step` once a refresh until it returns false, on a thread that holds the context, and
    /// throws here what it throws. The step is made there by `start`, and ends there.
    void run(const std::function<std::function<bool()>()>& start);

    // For the game's thread.
    [[nodiscard]] WindowEvents take_events();
    void set_full_screen(bool full_screen);
    void set_clipboard(std::string text);

    /// Shows the frame.
    void present();

    /// Seconds, on the clock of `DeviceEvent::time`.
    [[nodiscard]] static double now();

    /// The loader to give to a `Renderer`.
    static Function find_function(const char* name);

    /// Whether the environment names a display to connect to.
    [[nodiscard]] static bool has_display();

private:
    static void prepare_system();
    /// A golfer at a launch monitor touches no key, and the screen saver must not start.
    static void keep_awake();

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lipout
