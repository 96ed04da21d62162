#include <lipout/render/driver.hpp>

#include <lipout/core/error.hpp>

#include <glad/gl.h>

namespace lipout {
namespace {

std::string gl_text(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text == nullptr ? "unknown" : reinterpret_cast<const char*>(text);
}

}  // namespace

void load_gl(GlLoader loader) {
    if (gladLoadGL(loader) == 0) {
        fail("graphics", "there is no OpenGL context; OpenGL 3.3 is needed");
    }
    if (GLAD_GL_VERSION_3_3 == 0) {
        fail("graphics", "the driver offers OpenGL {}, but 3.3 is needed", gl_text(GL_VERSION));
    }
}

Dialect shader_dialect() {
    return Dialect::desktop;
}

std::string device_name() {
    return gl_text(GL_RENDERER);
}

bool compiles_ahead() {
    return false;
}

bool has_clip_control() {
    return GLAD_GL_ARB_clip_control != 0;
}

void clip_depth_from_zero(bool from_zero) {
    if (has_clip_control()) {
        glClipControl(GL_LOWER_LEFT, from_zero ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    }
}

void wait_for_device() {
    glFinish();
}

}  // namespace lipout
