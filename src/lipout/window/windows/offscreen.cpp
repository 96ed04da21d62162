// Windows has no context without a window, so this one's is never shown.

#include <lipout/window/offscreen.hpp>

#include <lipout/core/error.hpp>

#include <GLFW/glfw3.h>

namespace lipout {

OffscreenContext::OffscreenContext() {
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        context_ = glfwCreateWindow(1, 1, "Lipout", nullptr, nullptr);
        glfwDefaultWindowHints();
    }
    if (context_ == nullptr) {
        fail("graphics", "no driver offers OpenGL 3.3; install the one from your GPU's maker");
    }
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_));
}

// GLFW is shared by the whole process, so it stays initialised.
OffscreenContext::~OffscreenContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(context_));
}

OffscreenContext::Function OffscreenContext::find_function(const char* name) {
    return glfwGetProcAddress(name);
}

}  // namespace lipout
