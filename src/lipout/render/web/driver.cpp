#include <lipout/render/driver.hpp>

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <webgl/webgl1_ext.h>

#include <array>

namespace lipout {
namespace {

bool enable_extension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

}  // namespace

// The functions are linked, and the page has refused any context but that of WebGL 2.
void load_gl(GlLoader /*loader*/) {}

Dialect shader_dialect() {
    return Dialect::es;
}

std::string device_name() {
    constexpr GLenum unmasked_renderer = 0x9246;
    const GLubyte* text = glGetString(
        enable_extension("WEBGL_debug_renderer_info") ? unmasked_renderer : GL_RENDERER);
    return text == nullptr ? "unknown" : reinterpret_cast<const char*>(text);
}

// To ask how a shader compiled is to wait for every frame that is under way.
bool compiles_ahead() {
    return true;
}

bool has_clip_control() {
    static const bool has = enable_extension("EXT_clip_control");
    return has;
}

void clip_depth_from_zero(bool from_zero) {
    if (has_clip_control()) {
        glClipControlEXT(GL_LOWER_LEFT_EXT,
                         from_zero ? GL_ZERO_TO_ONE_EXT : GL_NEGATIVE_ONE_TO_ONE_EXT);
    }
}

// WebGL's own `finish` does not wait, but reading a pixel must.
void wait_for_device() {
    std::array<GLubyte, 4> pixel{};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
}

}  // namespace lipout
