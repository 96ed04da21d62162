#pragma once

#include <glad/gl.h>

#include <type_traits>
#include <utility>

namespace lipout {

/// Owns one GL name. The context must outlive it.
template <void (*Destroy)(GLuint)>
class GlHandle {
public:
    explicit GlHandle(GLuint id = 0) : id_(id) {}
    GlHandle(GlHandle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    GlHandle& operator=(GlHandle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~GlHandle() { Destroy(id_); }  // GL ignores the name 0 that a move leaves behind.

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_;
};

/// A new name from one of the `glGen` functions.
[[nodiscard]] inline GLuint generate_name(PFNGLGENBUFFERSPROC generate) {
    GLuint id = 0;
    generate(1, &id);
    return id;
}

/// Glad's functions are variables, which have their values only once there is a context.
template <auto& Delete>
void destroy_name(GLuint id) {
    if constexpr (std::is_invocable_v<decltype(Delete), GLuint>) {
        Delete(id);
    } else {
        Delete(1, &id);
    }
}

using GlBuffer = GlHandle<destroy_name<glDeleteBuffers>>;
using GlVertexArray = GlHandle<destroy_name<glDeleteVertexArrays>>;
using GlTexture = GlHandle<destroy_name<glDeleteTextures>>;
using GlSampler = GlHandle<destroy_name<glDeleteSamplers>>;
using GlRenderbuffer = GlHandle<destroy_name<glDeleteRenderbuffers>>;
using GlFramebuffer = GlHandle<destroy_name<glDeleteFramebuffers>>;
using GlShader = GlHandle<destroy_name<glDeleteShader>>;
using GlProgram = GlHandle<destroy_name<glDeleteProgram>>;

inline void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

/// Of the bound framebuffer, by the one call that desktop GL and WebGL share.
inline void clear_depth(GLfloat depth) {
    glClearBufferfv(GL_DEPTH, 0, &depth);
}

[[nodiscard]] inline int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

}  // namespace lipout
