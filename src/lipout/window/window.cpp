#include <lipout/window/window.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/paths.hpp>
#include <lipout/text/strings.hpp>
#include <lipout/window/devices.hpp>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <iterator>
#include <mutex>
#include <optional>
#include <span>
#include <thread>
#include <utility>

namespace lipout {
namespace {

/// What was copied, as if it were typed: one line of valid text.
std::string clipboard_line() {
    constexpr std::size_t most_characters = 3000;
    const char* const text = glfwGetClipboardString(nullptr);
    std::string line(trim(text == nullptr ? "" : text));
    std::ranges::replace_if(
        line, [](unsigned char each) { return each < ' '; }, ' ');
    return excerpt(line, most_characters);
}

const char* last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

/// GLFW itself, which closes its windows when it goes.
struct GlfwLibrary {
    GlfwLibrary() {
        if (glfwInit() != GLFW_TRUE) {
            fail("cannot open a window", "{}; expected a running X11 or XWayland display",
                 last_glfw_error());
        }
    }
    GlfwLibrary(const GlfwLibrary&) = delete;
    GlfwLibrary& operator=(const GlfwLibrary&) = delete;
    ~GlfwLibrary() { glfwTerminate(); }
};

}  // namespace

struct Window::Parts {
    GlfwLibrary library;
    GLFWwindow* handle = nullptr;
    Gamepad gamepad;
    double refresh_seconds = 1.0 / 60.0;

    std::atomic<bool> wants_full_screen = false;
    double woken_at = 0.0;
    glm::ivec2 windowed_corner{};
    glm::ivec2 windowed_size{};
    glm::ivec2 size{1};  ///< In screen coordinates, which may be larger than pixels.

    std::mutex mutex;
    WindowEvents happened;               ///< Guarded by `mutex`.
    std::optional<std::string> to_copy;  ///< Likewise. Only the main thread may use the clipboard.

    static Parts& of(GLFWwindow* window) {
        return *static_cast<Parts*>(glfwGetWindowUserPointer(window));
    }

    void post(DeviceEvent event) {
        event.time = glfwGetTime();
        const std::scoped_lock lock(mutex);
        happened.devices.push_back(std::move(event));
    }

    void listen_to_keys() const;
    void listen_to_pointer() const;
    void listen_to_frame() const;
    void note_size();
    [[nodiscard]] GLFWmonitor* display_under_window() const;
    void follow_full_screen();
    void fill_clipboard();
};

void Window::Parts::listen_to_keys() const {
    using Kind = DeviceEvent::Kind;
    glfwSetKeyCallback(handle, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
        const Kind kind = action == GLFW_PRESS    ? Kind::key_down
                          : action == GLFW_REPEAT ? Kind::key_repeat
                                                  : Kind::key_up;
        const Key known = key_from_glfw(key, scancode);
        const bool pastes = (known == letter('V') && (mods & GLFW_MOD_CONTROL) != 0) ||
                            (key == GLFW_KEY_INSERT && (mods & GLFW_MOD_SHIFT) != 0);
        if (pastes && kind == Kind::key_down) {
            of(window).post({.kind = Kind::text, .text = clipboard_line()});
        }
        of(window).post({.kind = kind, .key = known});
    });
    glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned code_point) {
        std::string text;
        append_utf8(code_point, text);
        of(window).post({.kind = Kind::text, .text = std::move(text)});
    });
    // GLFW reports the lost focus before the releases that it makes up, so these fire no swing.
    glfwSetWindowFocusCallback(handle, [](GLFWwindow* window, int focused) {
        if (focused == GLFW_FALSE) {
            of(window).post({.kind = Kind::blur});
        }
    });
}

void Window::Parts::listen_to_pointer() const {
    using Kind = DeviceEvent::Kind;
    glfwSetCursorPosCallback(handle, [](GLFWwindow* window, double x, double y) {
        of(window).post({.kind = Kind::move, .place = Vec2{x, y} / Vec2{of(window).size}});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            of(window).post({.kind = action == GLFW_PRESS ? Kind::button_down : Kind::button_up,
                             .button = static_cast<MouseButton>(button)});
        }
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* window, double, double notches) {
        of(window).post({.kind = Kind::wheel, .notches = notches});
    });
}

void Window::Parts::listen_to_frame() const {
    glfwSetFramebufferSizeCallback(handle,
                                   [](GLFWwindow* window, int, int) { of(window).note_size(); });
    glfwSetWindowIconifyCallback(handle, [](GLFWwindow* window, int) { of(window).note_size(); });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* window) {
        const std::scoped_lock lock(of(window).mutex);
        of(window).happened.close_asked = true;
    });
    glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
        const std::scoped_lock lock(of(window).mutex);
        std::vector<std::string>& files = of(window).happened.dropped_files;
        std::transform(paths, paths + count, std::back_inserter(files), with_slashes);
    });
}

void Window::Parts::note_size() {
    glfwGetWindowSize(handle, &size.x, &size.y);
    size = max(size, glm::ivec2{1});
    glm::ivec2 pixels{};
    if (glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_FALSE) {
        glfwGetFramebufferSize(handle, &pixels.x, &pixels.y);
    }
    const std::scoped_lock lock(mutex);
    happened.width = pixels.x;
    happened.height = pixels.y;
}

GLFWmonitor* Window::Parts::display_under_window() const {
    glm::ivec2 middle{};
    glfwGetWindowPos(handle, &middle.x, &middle.y);
    middle += size / 2;
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* const monitor : std::span(monitors, count)) {
        glm::ivec2 corner{};
        glfwGetMonitorPos(monitor, &corner.x, &corner.y);
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor);
            mode != nullptr &&
            Box2{corner, corner + glm::ivec2{mode->width, mode->height}}.contains(middle)) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

void Window::Parts::fill_clipboard() {
    std::unique_lock lock(mutex);
    if (const std::optional<std::string> text = std::exchange(to_copy, std::nullopt)) {
        lock.unlock();
        glfwSetClipboardString(handle, text->c_str());
    }
}

void Window::Parts::follow_full_screen() {
    if (wants_full_screen == (glfwGetWindowMonitor(handle) != nullptr)) {
        return;
    }
    GLFWmonitor* const monitor = display_under_window();
    if (monitor == nullptr) {
        return;
    }
    if (wants_full_screen) {
        glfwGetWindowPos(handle, &windowed_corner.x, &windowed_corner.y);
        windowed_size = size;
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) {  // None once it is unplugged.
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height,
                                 mode->refreshRate);
        }
    } else {
        glfwSetWindowMonitor(handle, nullptr, windowed_corner.x, windowed_corner.y, windowed_size.x,
                             windowed_size.y, GLFW_DONT_CARE);
    }
}

Window::Window(const std::string& title, int width, int height)
    : parts_(std::make_unique<Parts>()) {
    prepare_system();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // A click on a connector leaves the picture up.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "lipout");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "lipout");
    parts_->handle = glfwCreateWindow(width, height, title.c_str(), nullptr, nullptr);
    if (parts_->handle == nullptr) {
        fail("cannot open a window", "{}; expected a driver with OpenGL 3.3 core",
             last_glfw_error());
    }
    if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        parts_->refresh_seconds = 1.0 / std::max(60, mode != nullptr ? mode->refreshRate : 0);
    }
    glfwSetWindowUserPointer(parts_->handle, parts_.get());
    parts_->listen_to_keys();
    parts_->listen_to_pointer();
    parts_->listen_to_frame();
    parts_->note_size();

    // A pointer that has not moved since the window opened still has a place.
    Vec2 pointer{};
    glfwGetCursorPos(parts_->handle, &pointer.x, &pointer.y);
    parts_->post({.kind = DeviceEvent::Kind::move, .place = pointer / Vec2{parts_->size}});
}

Window::~Window() = default;

void Window::run(const std::function<std::function<bool()>()>& start) {
    std::future<void> ended = std::async(std::launch::async, [&] {
        const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> current(
            parts_->handle, [](GLFWwindow*) { glfwMakeContextCurrent(nullptr); });
        glfwMakeContextCurrent(current.get());
        glfwSwapInterval(1);
        const std::function<bool()> step = start();
        for (double last = now(); step(); last = now()) {
            // Where the swap does not wait for the display, this keeps it from taking a whole core.
            const double early = last + 0.9 * parts_->refresh_seconds - now();
            std::this_thread::sleep_for(std::chrono::duration<double>(early));
        }
    });
    while (ended.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
        constexpr double gamepad_interval = 0.004;  // Seconds; gamepads send no events.
        glfwWaitEventsTimeout(gamepad_interval);
        for (DeviceEvent& event : parts_->gamepad.poll(now())) {
            parts_->post(std::move(event));
        }
        parts_->follow_full_screen();
        parts_->fill_clipboard();
        constexpr double shortest_idle_time = 20.0;  // Seconds.
        if (parts_->wants_full_screen && now() > parts_->woken_at + shortest_idle_time) {
            parts_->woken_at = now();
            keep_awake();
        }
    }
    ended.get();
}

WindowEvents Window::take_events() {
    const std::scoped_lock lock(parts_->mutex);
    return std::exchange(parts_->happened,
                         {.width = parts_->happened.width, .height = parts_->happened.height});
}

void Window::set_full_screen(bool full_screen) {
    parts_->wants_full_screen = full_screen;
}

void Window::set_clipboard(std::string text) {
    const std::scoped_lock lock(parts_->mutex);
    parts_->to_copy = std::move(text);
}

void Window::present() {
    glfwSwapBuffers(parts_->handle);
}

double Window::now() {
    return glfwGetTime();
}

Window::Function Window::find_function(const char* name) {
    return glfwGetProcAddress(name);
}

}  // namespace lipout
