#include <lipout/window/offscreen.hpp>

#include <lipout/core/error.hpp>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
#include <vector>

namespace lipout {
namespace {

/// Mesa's surfaceless platform, then each device by itself, which is how NVIDIA's driver is found.
std::vector<EGLDisplay> headless_displays() {
    std::vector<EGLDisplay> displays{
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)};
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (query_devices != nullptr &&
        query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_TRUE) {
        for (EGLint i = 0; i < count; ++i) {
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
        }
    }
    return displays;
}

EGLContext make_current_context(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return EGL_NO_CONTEXT;
    }
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    if (context != EGL_NO_CONTEXT &&
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
        eglDestroyContext(display, context);
        return EGL_NO_CONTEXT;
    }
    return context;
}

}  // namespace

OffscreenContext::OffscreenContext() {
    setenv("EGL_LOG_LEVEL", "fatal", 0);  // Mesa otherwise warns of each driver that it tries.
    for (EGLDisplay display : headless_displays()) {
        context_ = make_current_context(display);
        if (context_ != EGL_NO_CONTEXT) {
            display_ = display;
            return;
        }
    }
    fail("graphics",
         "no EGL driver offers OpenGL 3.3; on Debian, libegl-mesa0 and libgl1-mesa-dri do so "
         "without a GPU");
}

// The display is shared by the whole process, so it stays initialised.
OffscreenContext::~OffscreenContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

OffscreenContext::Function OffscreenContext::find_function(const char* name) {
    return eglGetProcAddress(name);
}

}  // namespace lipout
