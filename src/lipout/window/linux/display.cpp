#include <lipout/os/interrupt.hpp>
#include <lipout/window/window.hpp>

#include <dlfcn.h>

#include <cstdlib>

namespace lipout {

/// Left to itself, Xlib calls `exit` while the game's thread draws or saves. It is looked up by
/// name because a GLFW that is built for Wayland does not load it.
void Window::prepare_system() {
    using Handler = int (*)(void* display);
    if (void* const set_handler = ::dlsym(RTLD_DEFAULT, "XSetIOErrorHandler")) {
        reinterpret_cast<Handler (*)(Handler)>(set_handler)(
            [](void* /*display*/) -> int { end_cleanly("the display has gone"); });
    }
}

void Window::keep_awake() {
    void* const display_of = ::dlsym(RTLD_DEFAULT, "glfwGetX11Display");
    void* const reset = ::dlsym(RTLD_DEFAULT, "XResetScreenSaver");
    if (display_of != nullptr && reset != nullptr) {
        reinterpret_cast<int (*)(void*)>(reset)(reinterpret_cast<void* (*)()>(display_of)());
    }
}

bool Window::has_display() {
    const auto is_set = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    };
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

}  // namespace lipout
